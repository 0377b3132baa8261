import { DAILY_SAVE } from '../formats/learning.ts';
import type { Day } from '../rules/days.ts';
import { attemptKey, attemptOf, entryFor, roundOf, type Attempts } from '../rules/hangman/daily.ts';
import { fullKeyboard } from '../rules/alphabet.ts';
import { keptValue, type Kept } from './kept.ts';
import { builtIn } from './library.ts';
import type { Settings } from './settings.ts';
import { singleRound } from './single.ts';
import type { Game, Table } from './table.ts';

export const attempts: Kept<Attempts> = keptValue(DAILY_SAVE, 'daily', {});

/** A line is a theme's id, a word's id and its spelling. Only the hint is looked up in the theme. */
const LISTS = {
  de: () => import('../themes/daily/de.txt?raw'),
  en: () => import('../themes/daily/en.txt?raw'),
};

async function open(language: Settings['wordLanguage'], day: Day): Promise<Table<Game>> {
  const lines = (await LISTS[language]()).default.trim().split(/\r?\n/);
  const [themeId = '', id = '', ...parts] = entryFor(lines, day)?.split(' ') ?? [];
  const theme = builtIn(themeId);
  const hint = (await theme?.load())?.find((card) => card.id === id)?.hint ?? '';
  const puzzle = {
    word: parts.join(' '),
    hint,
    language,
    articles: false,
    keys: fullKeyboard(language),
  };
  const key = attemptKey(language, day);
  return singleRound(
    { theme: themeId, name: theme?.name ?? '', word: id, choice: key },
    {
      read: () => roundOf(puzzle, attempts.read()[key]),
      write: (round) => attempts.change((all) => ({ ...all, [key]: attemptOf(round) })),
      watch: attempts.watch,
    },
  );
}

const tables = new Map<string, Promise<Table<Game>>>();

export function dailyTable(language: Settings['wordLanguage'], day: Day): Promise<Table<Game>> {
  const table = tables.get(attemptKey(language, day)) ?? open(language, day);
  tables.set(attemptKey(language, day), table);
  return table;
}
