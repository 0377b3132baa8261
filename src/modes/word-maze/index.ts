import type { Mode } from '../../ui/frame/mode.ts';
import { MAZE } from '../../ui/icons/icons.ts';

export const wordMaze: Mode = {
  menu: { id: 'wordMaze', icon: MAZE },
  routes: [{ path: 'word-maze', load: () => import('./WordMazeScreen.tsx'), game: true }],
};
