import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useRoute } from '../../ui/frame/route.ts';
import { Overview } from './Overview.tsx';
import { Session } from './Session.tsx';
import { practiceGame } from './store.ts';
import './practice.css';

/** `#/practice` shows how a theme stands, and `#/practice/run` is the session. */
export default function PracticeScreen(): ReactNode {
  const running = useRoute() === 'practice/run';
  const game = useStore(practiceGame.store, (state) => state.game);
  return running && game ? <Session game={game} /> : <Overview game={game} />;
}
