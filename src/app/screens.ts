import type { ComponentType } from 'react';
import ClassicScreen from '../modes/classic/ClassicScreen.tsx';
import type { Path } from '../ui/frame/routes.ts';

interface Screen {
  load: () => Promise<{ default: ComponentType }>;
  /** Whether "Back to the game" may lead here. */
  game?: boolean;
}

/** What each route of ui/frame/routes.ts shows, by its first part. */
export const SCREENS: Record<Path, Screen> = {
  '': { load: () => Promise.resolve({ default: ClassicScreen }), game: true },
  journey: { load: () => import('../modes/journey/JourneyScreen.tsx'), game: true },
  daily: { load: () => import('../modes/daily/DailyScreen.tsx'), game: true },
  practice: { load: () => import('../modes/practice/PracticeScreen.tsx'), game: true },
  together: { load: () => import('../modes/together/TogetherScreen.tsx'), game: true },
  arcade: { load: () => import('../modes/arcade/ArcadeScreen.tsx') },
  'hang-man': { load: () => import('../modes/arcade/hang-man/HangManScreen.tsx'), game: true },
  wordwize: { load: () => import('../modes/arcade/wordwize/WordWizeScreen.tsx'), game: true },
  munchie: { load: () => import('../modes/arcade/munchie/MunchieScreen.tsx'), game: true },
  'word-maze': { load: () => import('../modes/arcade/word-maze/WordMazeScreen.tsx'), game: true },
  class: { load: () => import('../tools/class/ClassScreen.tsx') },
  themes: { load: () => import('../tools/themes/ThemesScreen.tsx') },
  stats: { load: () => import('./Statistics.tsx') },
  settings: { load: () => import('../tools/settings/SettingsScreen.tsx') },
  t: { load: () => import('../modes/link/LinkScreen.tsx') },
  a: { load: () => import('../tools/class/pupil/PupilScreen.tsx'), game: true },
  r: { load: () => import('../tools/class/markbook/ResultScreen.tsx') },
  c: { load: () => import('../modes/together/ChallengeScreen.tsx'), game: true },
};
