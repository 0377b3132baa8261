import type { Mode } from '../../ui/frame/mode.ts';
import { JOYSTICK } from '../../ui/icons/icons.ts';

export const hangMan: Mode = {
  menu: { id: 'hangMan', icon: JOYSTICK },
  routes: [{ path: 'hang-man', load: () => import('./HangManScreen.tsx'), game: true }],
  skin: 'spectrum',
  loadSaves: () => import('./save.ts'),
};
