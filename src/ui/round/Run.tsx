import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY } from '../../messages/play.ts';
import type { Classic } from '../../rules/hangman/classic.ts';
import type { Play } from '../../stores/play.ts';
import { useText } from '../parts/text.ts';
import { NoWords } from '../parts/Trouble.tsx';
import { RoundScreen } from './RoundScreen.tsx';

/** One Classic round after another. */
export function Run({ play }: { play: Play<Classic> }): ReactNode {
  const text = useText(PLAY);
  const { game, turn, failed } = useStore(play.store);
  if (failed) return <NoWords />;
  return (
    game && (
      <RoundScreen
        round={game.round}
        turn={turn}
        topic={game.source.name}
        stake={game.streak > 0 ? text.reallyGiveUp(game.streak) : undefined}
        act={play.act}
        next={() => void play.next()}
      />
    )
  );
}
