import type { ReactNode } from 'react';
import { status, type Round } from '../../rules/round/round.ts';
import { useText } from '../../ui/locale/text.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';
import { hintOf, wordOf } from '../../ui/voice/sayings.ts';
import { Picture } from './Picture.tsx';

interface Props {
  round: Round;
  /** For a game with no scene to draw the picture in. */
  withPicture?: boolean;
  /** Shown before the hint. */
  children?: ReactNode;
}

/** The hint and a button that reads it aloud, once the hint was asked for or the round is over. */
export function Hint({ round, withPicture, children }: Props): ReactNode {
  const text = useText().voice;
  const { hint, language, hintLanguage = language } = round.puzzle;
  if (!round.hinted && status(round) === 'playing') return null;
  return (
    <p className="hint" dir="auto">
      {withPicture && <Picture of={round.puzzle} />}
      {children}
      <span lang={hintLanguage}>{hint}</span>
      {status(round) === 'playing' ? (
        <SpeakButton label={text.hint} sayings={[hintOf(round.puzzle)]} />
      ) : (
        <SpeakButton label={text.word} sayings={[wordOf(round.puzzle), hintOf(round.puzzle)]} />
      )}
    </p>
  );
}
