import type { Mode } from '../../ui/frame/mode.ts';
import { TROPHY } from '../../ui/icons/icons.ts';

export const wordWize: Mode = {
  menu: { id: 'wordWize', icon: TROPHY },
  routes: [{ path: 'wordwize', load: () => import('./WordWizeScreen.tsx'), game: true }],
  loadSaves: () => import('./save.ts'),
};
