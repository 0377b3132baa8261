import { useEffect, type ReactNode } from 'react';

import type { Theme } from '../../rules/words/theme.ts';
import { guestGame } from '../../stores/play/guest.ts';
import { useSettings } from '../../stores/settings.ts';
import { rememberGame } from '../frame/last-game.ts';
import { useRoute } from '../frame/route.ts';
import { TopBar } from '../frame/TopBar.tsx';
import { AnyRounds, StreakCounter } from './AnyRounds.tsx';

interface Props {
  name: string;
  themes: Theme[];
  /** Changes whenever the themes at this route do. By default they never do. */
  edition?: string;
  children?: ReactNode;
}

/** Plays some themes, leaving the player's own round and streak as they are. */
export function GuestScreen({ name, themes, edition, children }: Props): ReactNode {
  const play = useSettings((settings) => settings.play);
  const route = useRoute();
  const dealt = guestGame(route, edition ?? route, themes, play);

  useEffect(() => void dealt.settle(), [dealt]);
  useEffect(() => rememberGame(route), [route]);

  return (
    <>
      <TopBar title={name}>
        {children}
        <StreakCounter dealt={dealt} />
      </TopBar>
      <AnyRounds dealt={dealt} themes={themes} />
    </>
  );
}
