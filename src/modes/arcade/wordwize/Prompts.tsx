import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { status } from '../../../rules/round/round.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Hint } from '../../../engine/round/Hint.tsx';
import { HintButton } from '../../../engine/round/HintButton.tsx';
import { Prompt } from '../../../engine/round/Prompt.tsx';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Naming } from './Naming.tsx';
import type { WordWize } from './rules/wordwize.ts';
import { scores, wordWizeGame } from './store.ts';

interface Props {
  game: WordWize;
  /** Whether the latest move lost the word. */
  justLost: boolean;
  next: () => void;
}

export function Prompts({ game, justLost, next }: Props): ReactNode {
  const text = useText().wordWize;
  const { nextWord } = useText().play;
  const entry = useStore(scores.store).find(({ id }) => id === game.id);
  const { round, source } = game;

  if (status(round) === 'playing') {
    return (
      <div className="prompts">
        <div className="message">
          <p className="clue">
            <span className="topic">
              <bdi>{source.name}</bdi> · {text.prompt}
            </span>
          </p>
          <Hint round={round} withPicture />
        </div>
        <HintButton round={round} act={wordWizeGame.act} />
      </div>
    );
  }

  if (entry) return <Naming entry={entry} abrupt={justLost && !round.gaveUp} next={next} />;

  return (
    <div className="prompts">
      <Prompt message={<Hint round={round} withPicture />}>
        <Button primary label={game.lives ? nextWord : text.newGame} data-focus onClick={next} />
      </Prompt>
    </div>
  );
}
