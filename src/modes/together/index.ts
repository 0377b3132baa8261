import type { Mode } from '../../ui/frame/mode.ts';
import { PLAYERS } from '../../ui/icons/icons.ts';

export const together: Mode = {
  menu: { id: 'together', icon: PLAYERS, loadStatus: () => import('./menu-status.ts') },
  routes: [
    { path: 'together', load: () => import('./TogetherScreen.tsx'), game: true },
    { path: 'c', load: () => import('./ChallengeScreen.tsx'), game: true },
  ],
  loadSaves: () => import('./save.ts'),
};
