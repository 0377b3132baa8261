import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Counters } from '../../ui/frame/Counters.tsx';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { StoredRound } from '../../ui/round/StoredRound.tsx';
import { swap } from './rules.ts';
import { Setup } from './Setup.tsx';
import { duelRound, savedDuel } from './store.ts';
import './duel.css';

export default function DuelScreen(): ReactNode {
  const text = useText().duel;

  const { names, scores, setter, round } = useStore(savedDuel.store);
  const nameOf = (index: number) => names[index]?.trim() || text.player(index);
  return (
    <>
      <TopBar title={text.name}>
        <Counters figures={scores.map((score, index) => [nameOf(index), score])} />
      </TopBar>
      {round ? (
        <StoredRound
          stored={duelRound}
          topic={nameOf(1 - setter)}
          next={() => savedDuel.change(swap)}
          nextLabel={text.swap}
        />
      ) : (
        <Setup heading={text.turn(nameOf(setter), nameOf(1 - setter))} names={names} />
      )}
    </>
  );
}
