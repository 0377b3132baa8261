import { lazy, type ComponentType } from 'react';
import type { MENUS } from '../../messages/menus.ts';
import ClassicScreen from '../classic/ClassicScreen.tsx';
import { SLIDERS, WORD } from '../parts/icons.ts';

export interface Screen {
  /** What follows `#/`. */
  path: string;
  id: keyof typeof MENUS.en.screens;
  icon: string;
  Component: ComponentType;
}

const CLASSIC: Screen = { path: '', id: 'classic', icon: WORD, Component: ClassicScreen };

/** In the order of the menu. Only the first loads with the page. */
export const SCREENS: Screen[] = [
  CLASSIC,
  {
    path: 'settings',
    id: 'settings',
    icon: SLIDERS,
    Component: lazy(() => import('../settings/SettingsScreen.tsx')),
  },
];

/** An address that leads nowhere opens the game. */
export function screenAt(route: string): Screen {
  return SCREENS.find(({ path }) => path === route.split('/')[0]) ?? CLASSIC;
}
