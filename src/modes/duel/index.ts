import type { Mode } from '../../ui/frame/mode.ts';
import { PLAYERS } from '../../ui/icons/icons.ts';

export const duel: Mode = {
  menu: { id: 'duel', icon: PLAYERS },
  routes: [
    { path: 'duel', load: () => import('./DuelScreen.tsx'), game: true },
    { path: 'c', load: () => import('./ChallengeScreen.tsx'), game: true },
  ],
  loadSaves: () => import('./save.ts'),
};
