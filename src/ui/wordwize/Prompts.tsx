import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY } from '../../messages/play.ts';
import { RETRO } from '../../messages/retro.ts';
import { status } from '../../rules/hangman/round.ts';
import type { WordWize } from '../../rules/hangman/wordwize.ts';
import { MAX_NAME } from '../../rules/scores.ts';
import { nameScore, scores, wordWize } from '../../stores/wordwize.ts';
import { Field } from '../parts/Field.tsx';
import { useText } from '../parts/text.ts';
import { Hint } from '../round/Hint.tsx';
import { HintButton } from '../round/HintButton.tsx';
import { Prompt } from '../round/Prompt.tsx';

export function Prompts({ game, next }: { game: WordWize; next: () => void }): ReactNode {
  const text = useText(RETRO).wordWize;
  const { nextWord } = useText(PLAY);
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
          <Hint round={round} />
        </div>
        <HintButton round={round} act={wordWize.act} />
      </div>
    );
  }

  if (entry) {
    return (
      <form className="prompts naming" action={next}>
        <Prompt
          message={
            <Field
              label={text.yourName}
              value={entry.name}
              maxLength={MAX_NAME}
              onChange={(name) => nameScore(game.id, name)}
              data-focus
            />
          }
        >
          <button className="button primary">{text.newGame}</button>
        </Prompt>
      </form>
    );
  }

  return (
    <div className="prompts">
      <Prompt message={<Hint round={{ ...round, hinted: true }} />}>
        <button
          className="button primary"
          data-focus
          onClick={({ detail }) => detail < 2 && next()}
        >
          {game.lives ? nextWord : text.newGame}
        </button>
      </Prompt>
    </div>
  );
}
