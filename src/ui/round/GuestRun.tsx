import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY } from '../../messages/play.ts';
import type { Theme } from '../../rules/theme.ts';
import { guestPlay } from '../../stores/guest.ts';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { Run } from './Run.tsx';

interface Props {
  /** Tells this run from others. */
  runKey: string;
  theme: Theme;
  children?: ReactNode;
}

/** Plays one theme, leaving the player's own round and streak as they are. */
export function GuestRun({ runKey, theme, children }: Props): ReactNode {
  const text = useText(PLAY);
  const play = guestPlay(runKey, theme);
  const streak = useStore(play.store, ({ game }) => game?.streak ?? 0);

  useEffect(() => void play.settle(), [play]);

  return (
    <>
      <TopBar title={theme.name}>
        {children}
        <Tally figures={[[text.streak, streak]]} />
      </TopBar>
      <Run play={play} />
    </>
  );
}
