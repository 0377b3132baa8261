import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { practice } from '../../stores/practice.ts';
import { useRoute } from '../parts/route.ts';
import { Overview } from './Overview.tsx';
import { Session } from './Session.tsx';
import './practice.css';

/** `#/practice` shows how a theme stands, and `#/practice/run` is the session. */
export default function PracticeScreen(): ReactNode {
  const running = useRoute() === 'practice/run';
  const game = useStore(practice.store, (state) => state.game);
  return running && game ? <Session game={game} /> : <Overview game={game} />;
}
