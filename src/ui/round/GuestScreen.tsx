import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Theme } from '../../rules/words/theme.ts';
import { guestGame } from '../../stores/play/guest.ts';
import { Counters } from '../frame/Counters.tsx';
import { rememberGame } from '../frame/last-game.ts';
import { useRoute } from '../frame/route.ts';
import { TopBar } from '../frame/TopBar.tsx';
import { usePlayText } from '../locale/text.ts';
import { StreakRounds } from './StreakRounds.tsx';

interface Props {
  name: string;
  themes: Theme[];
  /** Changes whenever the themes at this route do. By default they never do. */
  edition?: string;
  children?: ReactNode;
}

/** Plays some themes, leaving the player's own round and streak as they are. */
export function GuestScreen({ name, themes, edition, children }: Props): ReactNode {
  const text = usePlayText();
  const route = useRoute();
  const dealt = guestGame(route, edition ?? route, themes);
  const streak = useStore(dealt.store, ({ game }) => game?.streak ?? 0);

  useEffect(() => void dealt.settle(), [dealt]);
  useEffect(() => rememberGame(route), [route]);

  return (
    <>
      <TopBar title={name}>
        {children}
        <Counters figures={[[text.streak, streak]]} />
      </TopBar>
      <StreakRounds dealt={dealt} themes={themes} />
    </>
  );
}
