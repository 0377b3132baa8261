import type { Mode } from '../../ui/frame/mode.ts';
import { CARDS } from '../../ui/icons/icons.ts';

export const practice: Mode = {
  menu: { id: 'practice', icon: CARDS, loadStatus: () => import('./menu-status.ts') },
  routes: [{ path: 'practice', load: () => import('./PracticeScreen.tsx'), game: true }],
  themeAction: {
    name: (text) => text.themes.practise,
    route: () => 'practice',
    chooses: true,
  },
  loadSaves: () => import('./save.ts'),
  loadStatistics: () => import('./statistics.ts'),
};
