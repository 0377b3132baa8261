import type { Mode } from '../../ui/frame/mode.ts';

export const hangMan: Mode = {
  arcade: { id: 'hangMan', load: () => import('./cabinet.ts') },
  routes: [{ path: 'hang-man', load: () => import('./HangManScreen.tsx'), game: true }],
  skin: 'spectrum',
  loadSaves: () => import('./save.ts'),
};
