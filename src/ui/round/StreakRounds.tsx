import {
  lazy,
  useDeferredValue,
  useEffect,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { downloaded } from '../../platform/network.ts';
import type { Action } from '../../rules/round/reducer.ts';
import { status } from '../../rules/round/round.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { useScene } from '../../stores/library/scenes.ts';
import type { StreakStore } from '../../stores/play/streak-game.ts';
import { DealError } from '../frame/ErrorScreen.tsx';
import { usePlayText } from '../locale/text.ts';
import type { RoundProps } from './RoundScreen.tsx';

const ListEnd = lazy(() => downloaded(import('./ListEnd.tsx')));

interface Props<Own> {
  dealt: StreakStore<Own>;
  Round: ComponentType<RoundProps<Action | Own>>;
  /** The themes, if they may be none of the game's or the player's. */
  themes?: Theme[];
}

/** One round after another, with a streak at stake. */
export function StreakRounds<Own>({ dealt, Round, themes }: Props<Own>): ReactNode {
  const text = usePlayText();
  const { game, turn, failure } = useStore(dealt.store);
  const ended = useStore(dealt.ended);
  // The last result stays up until the summary has loaded.
  const run = useDeferredValue(ended) && ended;
  const usual = useScene(game?.source.theme);
  const scene = themes?.find(({ id }) => id === game?.source.theme)?.scene ?? usual;
  const over = game !== null && status(game.round) !== 'playing';
  const [atEnd, setAtEnd] = useState(false);
  useEffect(() => void Promise.resolve(over && dealt.isAtEnd()).then(setAtEnd), [over, dealt]);

  if (failure) return <DealError {...failure} />;
  if (run) return <ListEnd run={run} scene={scene} again={dealt.again} />;
  return (
    game && (
      <Round
        round={game.round}
        turn={turn}
        topic={game.source.name}
        scene={scene}
        stake={game.streak > 0 ? text.reallyGiveUp(game.streak) : undefined}
        act={dealt.act}
        next={() => void dealt.next()}
        nextLabel={atEnd ? text.summary : undefined}
      />
    )
  );
}
