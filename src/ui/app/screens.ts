import { MODES } from '../../modes/index.ts';
import type { Mode, RouteEntry } from '../frame/mode.ts';
import { CHART, LIST, SLIDERS } from '../icons/icons.ts';

/** The screens that are no mode. They follow the modes in the menu. */
const TOOLS: Mode[] = [
  {
    menu: { id: 'themes', icon: LIST, tool: true },
    routes: [{ path: 'themes', load: () => import('../themes/ThemesScreen.tsx') }],
  },
  {
    menu: { id: 'stats', icon: CHART, tool: true },
    routes: [{ path: 'stats', load: () => import('../stats/StatsScreen.tsx') }],
  },
  {
    menu: { id: 'settings', icon: SLIDERS, tool: true },
    routes: [{ path: 'settings', load: () => import('../settings/SettingsScreen.tsx') }],
  },
];

export const SCREENS: Mode[] = [...MODES, ...TOOLS];

export const ROUTES: (RouteEntry & Pick<Mode, 'skin'>)[] = SCREENS.flatMap(({ routes, skin }) =>
  routes.map((route) => ({ ...route, skin })),
);
