import type { ComponentProps, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game, Table } from '../../stores/table.ts';
import { RoundScreen } from './RoundScreen.tsx';

type Props<G> = Pick<ComponentProps<typeof RoundScreen>, 'next' | 'nextLabel' | 'children'> & {
  table: Table<G>;
  /** By default the name of the word's theme. */
  topic?: string;
};

/** The round that is on a table. */
export function TableRound<G extends Game>({ table, topic, ...rest }: Props<G>): ReactNode {
  const { game, turn } = useStore(table.store);
  return (
    game && (
      <RoundScreen
        round={game.round}
        turn={turn}
        topic={topic ?? game.source.name}
        act={table.act}
        {...rest}
      />
    )
  );
}
