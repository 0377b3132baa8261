import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { writeLeg } from '../../src/modes/together/leg-link.ts';
import { writeAssignment } from '../../src/tools/class/links.ts';
import { writeResult } from '../../src/tools/class/result-links.ts';
import { packLink } from '../../src/formats/link.ts';
import { PATHS } from '../../src/ui/frame/routes.ts';
import { sealed } from './game.ts';
import { file } from './teacher.ts';

export const NASTY = [
  '<b>x</b>',
  '=1+1 a',
  '__proto__',
  'שלום עולם',
  '"><img src=x onerror=alert(1)>',
];

const words = NASTY.map((word, at) => ({ id: word, word, hint: NASTY.at(at - 1) }));
const theme = {
  id: 'nasty',
  name: NASTY[0],
  language: 'en',
  icon: '__proto__',
  mix: true,
  articles: false,
  words,
};
const assignment = { theme, terms: { limit: 6 } };
const outcomes = words.map((_, misses) => ({
  won: misses % 2 === 0,
  misses,
  hinted: misses === 1,
}));
const pupils = NASTY.map((name, at) => ({ id: `p${at}`, name, outcomes }));

const leg = {
  invitation: 'i',
  guest: 'g',
  number: 2,
  names: [NASTY[0], NASTY[2]],
  scores: [1, 0],
  limit: 6,
  revision: { answer: 'a', at: 1 },
  secret: { word: NASTY[4], hint: NASTY[0], language: 'en' },
  replay: { word: NASTY[0], language: 'en', tried: ['B', 'Q', 'X'], penalties: 0, hinted: true },
};

export const themeLink = writeThemeLink({ theme, presets: {} });

/** For the paths that lead nowhere by themselves, or to more than one screen. */
const SAMPLES = {
  themes: ['themes', 'themes/nasty', 'themes/nasty/print'],
  class: ['class', 'class/nasty', 'class/3b', 'class/3b/edit'],
  t: ['t/1.cut', themeLink],
  a: [writeAssignment(assignment)],
  r: [writeResult(assignment, pupils[0])],
  together: ['together', 'together/play', 'together/post'],

  c: [writeLeg(leg), packLink('c', JSON.stringify([NASTY[2], NASTY[0], 'en']))],
};

/** Every screen there is. */
export const routes = PATHS.flatMap((path) => SAMPLES[path] ?? [path]);

export const backupOf = (saves) =>
  file(
    'backup.json',
    JSON.stringify({
      format: 'hangman-backup',
      version: 1,
      saves: Object.entries(saves).map(([key, data]) => [key, sealed(data)]),
    }),
  );

/** Gives every list something to show, all of it awkward text. */
export async function stock(page) {
  await page.goto('./#/settings');
  await page.locator('input[type=file]').setInputFiles(
    backupOf({
      'theme/nasty/': { ...theme, changed: 1 },
      'roster/3b/': { id: '3b', name: NASTY[0], pupils: [...NASTY.slice(1), 'Mia'] },
      'class/nasty/': {
        theme,
        limit: 6,
        roster: '3b',
        day: 20_000,
        route: writeAssignment(assignment),
        pupils,
      },
      'results/2026-01/': NASTY.map((word, at) => ({
        at,
        theme: 'nasty',
        name: word,
        word,
        spelling: word,
        won: at > 2,
        misses: 5,
      })),
      scores: NASTY.map((name, at) => ({ id: name, name: name.slice(0, 16), score: 50 - at })),
      duel: { names: NASTY.slice(0, 2), scores: [2, 1], setter: 0, round: null },
    }),
  );
  await page.locator('output.callout').waitFor();
}
