import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { StreakGame } from '../../rules/round/streak.ts';
import type { DealtGame } from '../../stores/play/dealt-game.ts';
import { DealError } from '../frame/ErrorScreen.tsx';
import { usePlayText } from '../locale/text.ts';
import { RoundScreen } from './RoundScreen.tsx';

/** One round after another, with a streak at stake. */
export function StreakRounds({ dealt }: { dealt: DealtGame<StreakGame> }): ReactNode {
  const text = usePlayText();
  const { game, turn, failure } = useStore(dealt.store);
  if (failure) return <DealError {...failure} />;
  return (
    game && (
      <RoundScreen
        round={game.round}
        turn={turn}
        topic={game.source.name}
        stake={game.streak > 0 ? text.reallyGiveUp(game.streak) : undefined}
        act={dealt.act}
        next={() => void dealt.next()}
      />
    )
  );
}
