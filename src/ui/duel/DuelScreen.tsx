import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { MENUS } from '../../messages/menus.ts';
import { MODES } from '../../messages/modes.ts';
import { swap } from '../../rules/hangman/duel.ts';
import { duel, duelTable } from '../../stores/duel.ts';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { TableRound } from '../round/TableRound.tsx';
import { Setup } from './Setup.tsx';
import './duel.css';

export default function DuelScreen(): ReactNode {
  const text = useText(MODES).duel;
  const { screens } = useText(MENUS);
  const { names, scores, setter, round } = useStore(duel.store);
  const nameOf = (index: number) => names[index]?.trim() || text.player(index);
  return (
    <>
      <TopBar title={screens.duel.name}>
        <Tally figures={scores.map((score, index) => [nameOf(index), score])} />
      </TopBar>
      {round ? (
        <TableRound
          table={duelTable}
          topic={nameOf(1 - setter)}
          next={() => duel.change(swap)}
          nextLabel={text.swap}
        />
      ) : (
        <Setup heading={text.turn(nameOf(setter), nameOf(1 - setter))} names={names} />
      )}
    </>
  );
}
