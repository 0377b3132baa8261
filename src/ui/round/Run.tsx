import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY } from '../../messages/play.ts';
import type { Play } from '../../stores/play.ts';
import { useText } from '../parts/text.ts';
import { Trouble } from '../parts/Trouble.tsx';
import { RoundScreen } from './RoundScreen.tsx';

/** One Classic round after another. */
export function Run({ play }: { play: Play }): ReactNode {
  const text = useText(PLAY);
  const { game, turn, failed } = useStore(play.store);
  if (failed) return <Trouble title={text.noWords} advice={text.noWordsAdvice} />;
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
