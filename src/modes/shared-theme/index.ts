import type { Mode } from '../../ui/frame/mode.ts';

/** A theme that comes in a link. */
export const sharedTheme: Mode = {
  routes: [{ path: 't', load: () => import('./LinkScreen.tsx') }],
};
