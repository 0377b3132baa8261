import type { Mode } from '../../ui/frame/mode.ts';
import { JOYSTICK } from '../../ui/icons/icons.ts';

/** Lists the modes that have an `arcade` entry. */
export const arcade: Mode = {
  menu: { id: 'arcade', icon: JOYSTICK },
  routes: [{ path: 'arcade', load: () => import('./ArcadeScreen.tsx') }],
};
