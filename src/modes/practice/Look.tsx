import type { ReactNode } from 'react';
import type { Puzzle } from '../../rules/round/round.ts';
import { hasClue, hasHint } from '../../rules/words/entry.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { useSettings } from '../../stores/settings.ts';
import { useText } from '../../ui/locale/text.ts';
import { Prompt } from '../../engine/round/Prompt.tsx';
import { Stage } from '../../engine/round/Stage.tsx';
import { useSpokenCue } from '../../ui/voice/hooks.ts';
import { wordOf } from '../../ui/voice/sayings.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';
import { Cue } from '../../engine/writing/Cue.tsx';
import { useWritingKeys } from '../../engine/writing/keys.ts';
import { marksInWords } from '../../engine/writing/Marks.tsx';
import { marksFor } from '../../rules/round/marking.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import '../../engine/writing/writing.css';

interface Props {
  puzzle: Puzzle;
  scene: Scene;
  onReady: () => void;
}

/** A new word, shown whole for as long as the player likes. */
export function Look({ puzzle, scene, onReady }: Props): ReactNode {
  const { practice: text, writing, voice } = useText();
  const speech = useSettings((settings) => settings.speech);
  const { word, language } = puzzle;

  useSpokenCue(speech || !hasHint(puzzle) ? [wordOf(puzzle)] : []);
  useWritingKeys(onReady);

  const message = (
    <p>
      {text.look}{' '}
      <span className="unseen">
        <span lang={language}>{word}.</span>{' '}
        {marksInWords(marksFor('', word, { language, capitals: true }), language, writing)}
      </span>
    </p>
  );
  return (
    <main className="round writing look">
      <Stage scene={scene} status="playing" />
      {hasClue(puzzle) && <Cue puzzle={puzzle} />}
      <div className="word">
        <p
          className="answer"
          style={{ '--length': word.length }}
          lang={language}
          dir="auto"
          translate="no"
        >
          <strong className="flash-card">{word}</strong>
        </p>
      </div>
      <div className="panel">
        <Prompt message={message}>
          <SpeakButton className="button" label={voice.word} sayings={[wordOf(puzzle)]} />
          <Button primary label={writing.ready} data-focus onClick={onReady} />
        </Prompt>
      </div>
    </main>
  );
}
