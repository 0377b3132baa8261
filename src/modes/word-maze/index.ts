import type { Mode } from '../../ui/frame/mode.ts';

export const wordMaze: Mode = {
  arcade: { id: 'wordMaze', load: () => import('./cabinet.ts') },
  routes: [{ path: 'word-maze', load: () => import('./WordMazeScreen.tsx'), game: true }],
};
