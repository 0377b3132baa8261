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
  theme: Theme;
  /** Changes whenever the theme at this route does. By default it never does. */
  edition?: string;
  children?: ReactNode;
}

/** Plays one theme, leaving the player's own round and streak as they are. */
export function GuestScreen({ theme, edition, children }: Props): ReactNode {
  const text = usePlayText();
  const route = useRoute();
  const dealt = guestGame(route, edition ?? route, theme);
  const streak = useStore(dealt.store, ({ game }) => game?.streak ?? 0);

  useEffect(() => void dealt.settle(), [dealt]);
  useEffect(() => rememberGame(route), [route]);

  return (
    <>
      <TopBar title={theme.name}>
        {children}
        <Counters figures={[[text.streak, streak]]} />
      </TopBar>
      <StreakRounds dealt={dealt} />
    </>
  );
}
