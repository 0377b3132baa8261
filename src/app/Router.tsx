import { createElement, use, useEffect, type ReactNode } from 'react';
import { loadOnce } from '../platform/lazy.ts';
import { rememberGame } from '../ui/frame/last-game.ts';
import { pathOf, skinAt, type Path } from '../ui/frame/routes.ts';
import { loadSkin } from '../ui/frame/skin.ts';
import { WithOverrides } from '../ui/frame/WithOverrides.tsx';
import { SCREENS } from './screens.ts';

export const loadScreen = loadOnce(async (path: Path): Promise<ReactNode> => {
  const skin = skinAt(path);
  const [module] = await Promise.all([SCREENS[path].load(), skin && loadSkin(skin)]);
  return <WithOverrides skin={skin}>{createElement(module.default)}</WithOverrides>;
});

export function Router({ route }: { route: string }): ReactNode {
  const path = pathOf(route);
  const screen = use(loadScreen(path));
  useEffect(() => {
    if (SCREENS[path].game) rememberGame(route);
  }, [path, route]);
  return screen;
}
