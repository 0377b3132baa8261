import type { Mode } from '../../ui/frame/mode.ts';
import { CALENDAR } from '../../ui/icons/icons.ts';

export const daily: Mode = {
  menu: { id: 'daily', icon: CALENDAR, loadStatus: () => import('./menu-status.ts') },
  routes: [{ path: 'daily', load: () => import('./DailyScreen.tsx'), game: true }],
  loadSaves: () => import('./save.ts'),
};
