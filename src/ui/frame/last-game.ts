import { writeLeftOff } from '../../platform/storage/device-notes.ts';
import { inTab } from '../../platform/storage/tab.ts';
import { parseRoute, pathOf } from './routes.ts';

const KEY = 'hangman games';

/** The latest two routes on which a game was played, the latest first. */
let routes: string[] = inTab((tab) => tab.getItem(KEY))?.split('\n') ?? [];

export function rememberGame(route: string): void {
  // Not an assignment, which has no menu to leave it by.
  const [name] = parseRoute(route);
  const stays = name === 'practiceRun' || name === 'themeLink';
  writeLeftOff(
    stays ? route : (['practice', 'journey'].find((path) => path === pathOf(route)) ?? ''),
  );
  routes = [...new Set([route, ...routes])].slice(0, 2);
  inTab((tab) => tab.setItem(KEY, routes.join('\n')));
}

/** Where "Back to the game" leads from a route. */
export function lastGame(from: string): string {
  return routes.find((route) => route !== from) ?? '';
}

const CODE_KEY = 'hangman code';

/** Notes the assignment that a pupil leaves to practise, since her teacher may not have scanned its code yet. */
export const rememberCode = (route: string): void => inTab((tab) => tab.setItem(CODE_KEY, route));

export const routeToCode = (): string => inTab((tab) => tab.getItem(CODE_KEY)) ?? '';
