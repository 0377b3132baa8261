import type { Mode } from '../../ui/frame/mode.ts';

export const munchie: Mode = {
  arcade: { id: 'munchie', load: () => import('./cabinet.ts') },
  routes: [{ path: 'munchie', load: () => import('./MunchieScreen.tsx'), game: true }],
};
