import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSettings } from '../../stores/settings.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { WithPresets } from '../../ui/frame/WithPresets.tsx';
import { Overview } from './Overview.tsx';
import { Session } from './Session.tsx';
import { practiceGame } from './store.ts';
import './practice.css';

/** `#/practice` shows how a theme stands, and `#/practice/run` is the session. */
export default function PracticeScreen(): ReactNode {
  const running = useRoute() === 'practice/run';
  const game = useStore(practiceGame.store, (state) => state.game);
  const theme = useSettings((settings) => settings.theme);
  return (
    <WithPresets theme={theme}>
      {running && game ? <Session game={game} /> : <Overview game={game} />}
    </WithPresets>
  );
}
