import type { Mode } from '../../ui/frame/mode.ts';
import { WORD } from '../../ui/icons/icons.ts';
import { SAVES } from './save.ts';

export const classic: Mode = {
  menu: { id: 'classic', icon: WORD, loadStatus: () => import('./menu-status.ts') },
  routes: [{ path: '', game: true }],
  // It comes with the app, as its screen does.
  loadSaves: () => Promise.resolve({ SAVES }),
};
