import { useMemo } from 'react';
import { create } from 'zustand';
import { createGame, type GameStore } from '../../engine/game.ts';
import { downloaded } from '../../platform/network.ts';
import type { Day } from '../../rules/days.ts';
import type { Mode } from '../../rules/game/mode.ts';
import { NO_SOURCE } from '../../rules/round/deal.ts';
import { NO_CONTENT } from '../../rules/words/entry.ts';
import { builtIn, findCard, loadThemesOf } from '../../stores/library/listing.ts';
import { localSave, watchKeys } from '../../stores/storage/local.ts';
import {
  type DailyAction,
  type DailyGame,
  NOT_TRIED,
  playDaily,
  roundIn,
} from './rules/attempt.ts';
import { attemptKey, type Attempts } from './rules/days.ts';
import { type DailyPuzzle, puzzleFrom, puzzleOn, readPuzzle } from './rules/puzzle.ts';
import { DAY_SAVE } from './save.ts';

export type DailyStore = GameStore<DailyGame, DailyAction>;

const saveOf = (language: string, day: Day) => localSave(DAY_SAVE, attemptKey(language, day));

export function attemptsIn(language: string): Attempts {
  return (day) => saveOf(language, day).read();
}

/** Counts up whenever a day may have begun or ended, which is when streak and calendar change. */
const useChanges = create(() => 0);
const countChange = (): void => useChanges.setState((count) => count + 1, true);
const watchDays = (changed: () => void): void => watchKeys(DAY_SAVE.key, changed);
watchDays(countChange);

/** The same function until a day begins or ends, so that a streak of years is not counted at every guess. */
export function useAttempts(language: string): Attempts {
  const changes = useChanges();
  return useMemo(() => ({ changes, attempts: attemptsIn(language) }), [changes, language]).attempts;
}

async function linesOf(file: Promise<{ default: string }>): Promise<string[]> {
  return (await downloaded(file)).default.trim().split(/\r?\n/);
}

export const puzzlesIn = (language: string): Promise<string[]> =>
  linesOf(import(`../../themes/${language}/puzzles.tsv?raw`));

/** The word of a day that was played as a single word. A line is a theme's id, a word's id and its spelling. */
async function singleWordOn(language: string, day: Day): Promise<DailyPuzzle> {
  const [lines] = await Promise.all([
    linesOf(import(`../../themes/${language}/daily.txt?raw`)),
    loadThemesOf(language),
  ]);
  const [themeId = '', wordId = '', ...parts] = lines.at(day % lines.length)?.split(' ') ?? [];
  const theme = builtIn(themeId);
  const card = theme && (await findCard(theme, wordId));
  return { words: [puzzleFrom({ ...NO_CONTENT, ...card, word: parts.join(' ') }, language)] };
}

const PAUSE_MS = 5 * 60_000;
let lastGuess = -Infinity;

/** Whether a puzzle has had a guess in the last few minutes, and is not over. */
export const isBeingPlayed = (): boolean => Math.abs(Date.now() - lastGuess) < PAUSE_MS;

const DAILY: Mode<DailyGame, DailyAction> = {
  move: playDaily,
  counts: false,
  showing: (game) => ({ round: roundIn(game), source: NO_SOURCE }),
};

/** Whether the day has a single word. A restored backup can change that. */
export const isSingle = (language: string, day: Day): boolean =>
  saveOf(language, day).read()?.single !== undefined;

async function open(language: string, day: Day, single: boolean): Promise<DailyStore> {
  const save = saveOf(language, day);
  const puzzle = single
    ? await singleWordOn(language, day)
    : readPuzzle(puzzleOn(await puzzlesIn(language), day) ?? '', language);
  return createGame(DAILY, {
    read: () =>
      isSingle(language, day) === single
        ? { puzzle, attempt: save.read() ?? NOT_TRIED }
        : undefined,
    write({ attempt }) {
      const before = save.read()?.status;
      save.write(attempt);
      lastGuess = attempt.status === 'playing' ? Date.now() : -Infinity;
      if (attempt.status !== before) countChange();
    },
    watch: watchDays,
  });
}

const games = new Map<string, DailyStore>();

export async function dailyGame(
  language: string,
  day: Day,
  single = isSingle(language, day),
): Promise<DailyStore> {
  const key = `${attemptKey(language, day)} ${single}`;
  const game = games.get(key) ?? (await open(language, day, single));
  games.set(key, game);
  return game;
}
