import type { Mode } from '../../ui/frame/mode.ts';

export const wordWize: Mode = {
  arcade: { id: 'wordWize', load: () => import('./cabinet.ts') },
  routes: [{ path: 'wordwize', load: () => import('./WordWizeScreen.tsx'), game: true }],
  loadSaves: () => import('./save.ts'),
};
