import { createElement, lazy, type ComponentType, type ReactNode } from 'react';
import ClassicScreen from '../classic/ClassicScreen.tsx';
import '../parts/page.css';

/** By what follows `#/`. The list loads apart from the first screen, which it must not weigh on. */
const SCREENS = new Map<string, ComponentType>([
  ['hang-man', lazy(() => import('../hang-man/HangManScreen.tsx'))],
  ['wordwize', lazy(() => import('../wordwize/WordWizeScreen.tsx'))],
  ['munchie', lazy(() => import('../munchie/MunchieScreen.tsx'))],
  ['word-maze', lazy(() => import('../word-maze/WordMazeScreen.tsx'))],
  ['themes', lazy(() => import('../themes/ThemesScreen.tsx'))],
  ['settings', lazy(() => import('../settings/SettingsScreen.tsx'))],
  ['daily', lazy(() => import('../daily/DailyScreen.tsx'))],
  ['practice', lazy(() => import('../practice/PracticeScreen.tsx'))],
  ['duel', lazy(() => import('../duel/DuelScreen.tsx'))],
  ['class', lazy(() => import('../class/ClassScreen.tsx'))],
  ['stats', lazy(() => import('../stats/StatsScreen.tsx'))],
  ['a', lazy(() => import('../class/PupilScreen.tsx'))],
  ['r', lazy(() => import('../class/ResultScreen.tsx'))],
  ['c', lazy(() => import('../duel/ChallengeScreen.tsx'))],
  ['t', lazy(() => import('../link/LinkScreen.tsx'))],
]);

/** An address that leads nowhere opens the game. */
export default function Screens({ path }: { path: string }): ReactNode {
  return createElement(SCREENS.get(path) ?? ClassicScreen);
}
