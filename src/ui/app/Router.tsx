import { createElement, use, useEffect, type ReactNode } from 'react';
import ClassicScreen from '../../modes/classic/ClassicScreen.tsx';
import { downloaded } from '../../platform/network.ts';
import { useSettings } from '../../stores/settings.ts';
import { pathOf } from '../frame/address.ts';
import { rememberGame } from '../frame/last-game.ts';
import { preloading } from '../frame/preloading.ts';
import { loadSkin } from '../frame/skin.ts';
import { WithSettings } from '../frame/WithSettings.tsx';
import { loadText } from '../locale/text.ts';
import { ROUTES } from './screens.ts';

/** An address that leads nowhere opens the home screen. */
const entryAt = (path: string) =>
  ROUTES.find((entry) => entry.path === path) ?? ROUTES.find((entry) => entry.path === '');

export const loadScreen = preloading(async (path): Promise<ReactNode> => {
  const { load, skin } = entryAt(path) ?? {};
  const [module] = await downloaded(
    Promise.all([
      load?.(),
      load && loadText(useSettings.getState().language),
      skin && loadSkin(skin),
    ]),
  );
  const screen = createElement(module?.default ?? ClassicScreen);
  return skin ? <WithSettings settings={{ skin }}>{screen}</WithSettings> : screen;
});

export function Router({ route }: { route: string }): ReactNode {
  const path = pathOf(route);
  const screen = use(loadScreen(path));

  useEffect(() => {
    if (entryAt(path)?.game) rememberGame(route);
  }, [path, route]);

  return screen;
}
