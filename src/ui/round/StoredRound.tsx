import type { ComponentProps, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../rules/round/deal.ts';
import type { GameStore } from '../../stores/play/game.ts';
import { RoundScreen } from './RoundScreen.tsx';

type Props<G> = Pick<ComponentProps<typeof RoundScreen>, 'next' | 'nextLabel' | 'children'> & {
  stored: Pick<GameStore<G>, 'store' | 'act'>;
  /** By default the name of the word's theme. */
  topic?: string;
};

/** The round of a game in a store. */
export function StoredRound<G extends Game>({ stored, topic, ...rest }: Props<G>): ReactNode {
  const { game, turn } = useStore(stored.store);
  return (
    game && (
      <RoundScreen
        round={game.round}
        turn={turn}
        topic={topic ?? game.source.name}
        act={stored.act}
        {...rest}
      />
    )
  );
}
