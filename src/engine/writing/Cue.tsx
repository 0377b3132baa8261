import type { ReactNode } from 'react';
import type { Puzzle } from '../../rules/round/round.ts';
import { gappedSentence } from '../../rules/words/sentence.ts';
import { useText } from '../../ui/locale/text.ts';
import { Picture } from '../round/Picture.tsx';
import { hintOf } from '../../ui/voice/sayings.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';

/** The card that asks for a word: its picture, hint and sentence, and then `children`. */
export function Cue({
  id,
  puzzle,
  children,
}: {
  id?: string;
  puzzle: Puzzle;
  children?: ReactNode;
}): ReactNode {
  const text = useText().voice;
  const hint = hintOf(puzzle);
  const sentence = gappedSentence(puzzle, puzzle.language);
  return (
    <div className="cue">
      <div
        id={id}
        className="cue-card"
        style={{
          '--length':
            hint.text.length + sentence.length + (puzzle.picture || puzzle.photo ? 70 : 0),
        }}
      >
        <Picture of={puzzle} />
        {hint.text && (
          <p dir="auto">
            <span lang={hint.language}>{hint.text}</span>
            <SpeakButton label={text.hint} sayings={[hint]} />
          </p>
        )}
        {sentence && (
          <p lang={puzzle.language} dir="auto">
            {sentence}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
