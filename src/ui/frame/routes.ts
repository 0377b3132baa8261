/** Every address of the game, after `#/`. Of several that fit, the first counts. */
const ROUTES = {
  classic: '',
  journey: 'journey',
  finale: 'journey/finale',
  stage: 'journey/:number',
  daily: 'daily',
  dailyOn: 'daily/:date',
  dailyIn: 'daily/:date/:language',
  practice: 'practice',
  practiceRun: 'practice/run',
  practiceHardest: 'practice/hardest',
  practiceList: 'practice/list/:theme',
  together: 'together',
  match: 'together/play',
  rallies: 'together/post',
  rally: 'together/post/:id',

  arcade: 'arcade',
  hangMan: 'hang-man',
  wordWize: 'wordwize',
  munchie: 'munchie',
  wordMaze: 'word-maze',
  class: 'class',
  newAssignment: 'class/new/:theme',
  classOrBook: 'class/:id',
  editClass: 'class/:id/edit',
  themes: 'themes',
  theme: 'themes/:id',
  tryTheme: 'themes/:id/play',
  worksheets: 'themes/:id/print',
  stats: 'stats',
  settings: 'settings',
  themeLink: 't/:payload',
  assignmentLink: 'a/:payload',
  resultLink: 'r/:payload',
  rallyLink: 'c/:payload',
} as const;

export type RouteName = keyof typeof ROUTES;

type Values<Pattern> = Pattern extends `${string}:${infer Rest}`
  ? [string | number, ...Values<Rest>]
  : [];
type FirstPart<Pattern> = Pattern extends `${infer First}/${string}` ? First : Pattern;

/** A route's first part, which names its screen. */
export type Path = FirstPart<(typeof ROUTES)[RouteName]>;

export function routeTo<Name extends RouteName>(
  name: Name,
  ...values: Values<(typeof ROUTES)[Name]>
): string {
  const left: unknown[] = [...values];
  return ROUTES[name].replace(/:\w+/g, () => String(left.shift()));
}

/** For a link's `href`. */
export const hrefTo: typeof routeTo = (name, ...values) => `#/${routeTo(name, ...values)}`;

const PATTERNS = Object.entries(ROUTES).map(
  ([name, pattern]) => [name as RouteName, pattern.split('/')] as const,
);

/** An address that leads nowhere stands for the nearest one above it, and at last for Classic. */
export function parseRoute(route: string): [name: RouteName, ...values: string[]] {
  for (const parts = route.split('/'); parts.length > 0; parts.pop()) {
    const [name, pattern] =
      PATTERNS.find(
        ([, each]) =>
          each.length === parts.length &&
          each.every((part, at) => part.startsWith(':') || part === parts[at]),
      ) ?? [];
    if (name) return [name, ...parts.filter((_, at) => pattern?.[at]?.startsWith(':'))];
  }
  return ['classic'];
}

export const pathOf = (route: string): Path => ROUTES[parseRoute(route)[0]].split('/')[0] as Path;

export const PATHS: Path[] = [...new Set(Object.values(ROUTES).map(pathOf))];

/** The skin that a screen insists on. */
export const skinAt = (route: string): 'spectrum' | undefined =>
  parseRoute(route)[0] === 'hangMan' ? 'spectrum' : undefined;
