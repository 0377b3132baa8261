import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ARCADE } from '../../messages/arcade.ts';
import type { MazeEvent } from '../../rules/maze/life.ts';
import { PLAN, type Munchie } from '../../rules/maze/munchie.ts';
import { between, playerOf, type Picture } from '../../rules/maze/picture.ts';
import { highScores, type Frame } from '../../stores/arcade.ts';
import { munchie, playAgain } from '../../stores/munchie.ts';
import { Cabinet } from '../maze/Cabinet.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';

function pictureOf({ previous, game, share }: Frame<Munchie, MazeEvent>): Omit<Picture, 'seconds'> {
  const ghost = {
    ...between(PLAN, previous.ghost, game.ghost, share),
    number: 0,
    mood: 'hunting',
  } as const;
  const { dots, pellets, phase } = game;
  return {
    dots,
    pellets,
    letters: [],
    player: playerOf(PLAN, previous, game, share),
    ghosts: phase === 'dying' ? [] : [ghost],
  };
}

export default function MunchieScreen(): ReactNode {
  const text = useText(ARCADE);
  const game = useStore(munchie.store, (state) => state.game);
  const best = useStore(highScores.store, (scores) => scores.munchie);
  return (
    <>
      <TopBar title="Munchie Man" />
      {game && (
        <Cabinet
          className="cabinet munchie"
          {...{ game, best, pictureOf }}
          arcade={munchie}
          again={playAgain}
          plan={PLAN}
          stage={[text.level, game.level]}
          follow={({ events }) => events}
        />
      )}
    </>
  );
}
