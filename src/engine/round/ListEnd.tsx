import type { ReactNode } from 'react';
import type { ListGame } from '../../rules/game/list.ts';
import type { Scene } from '../../rules/words/scenes.ts';

import { REFRESH } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Chips } from '../../ui/widgets/Chips.tsx';
import { Celebration } from './Celebration.tsx';
import { Ending } from './Ending.tsx';
import { Stage } from './Stage.tsx';
import '../../ui/widgets/chips.css';

const MOST_LISTED = 30;

interface Props {
  game: ListGame;
  scene: Scene;
  again: (which: 'all' | 'missed') => unknown;
}

/** The summary after the last word of a list. */
export function ListEnd({ game: { outcomes: run, terms }, scene, again }: Props): ReactNode {
  const text = useText().listEnd;

  // Little ones are never shown their missed words.
  const little = terms.play === 'little';
  const missed = little ? [] : run.filter(({ won }) => !won);
  const all = missed.length === 0;
  return (
    <Ending
      picture={
        <Stage
          scene={scene}
          figure={little ? 'balloons' : undefined}
          status={missed.length * 2 <= run.length ? 'won' : 'playing'}
        />
      }
      title={all && !little ? text.allSolved : text.over}
      buttons={
        <>
          {!all && (
            <Button
              primary
              label={text.missedAgain}
              data-focus
              onClick={() => void again('missed')}
            />
          )}
          <Button
            primary={all}
            icon={REFRESH}
            label={text.allAgain}
            data-focus
            onClick={() => void again('all')}
          />
        </>
      }
    >
      {!little && <p>{text.solved(run.length - missed.length, run.length)}</p>}
      {!all && (
        <Chips
          words={missed.map(({ spelling }) => spelling)}
          most={MOST_LISTED}
          aria-label={text.missed}
        />
      )}
      {all && <Celebration />}
    </Ending>
  );
}
