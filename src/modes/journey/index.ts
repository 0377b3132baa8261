import type { Mode } from '../../ui/frame/mode.ts';
import { MAP } from '../../ui/icons/icons.ts';

export const journey: Mode = {
  menu: { id: 'journey', icon: MAP, loadStatus: () => import('./menu-status.ts') },
  routes: [{ path: 'journey', load: () => import('./JourneyScreen.tsx'), game: true }],
  loadSaves: () => import('./save.ts'),
};
