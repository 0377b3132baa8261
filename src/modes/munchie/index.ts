import type { Mode } from '../../ui/frame/mode.ts';
import { MUNCHER } from '../../ui/icons/icons.ts';

export const munchie: Mode = {
  menu: { id: 'munchie', icon: MUNCHER },
  routes: [{ path: 'munchie', load: () => import('./MunchieScreen.tsx'), game: true }],
};
