import { useMemo } from 'react';
import { create } from 'zustand';
import { downloaded } from '../../platform/network.ts';
import type { Day } from '../../rules/days.ts';
import { puzzleOf, type DealtRound } from '../../rules/round/deal.ts';
import { status } from '../../rules/round/round.ts';
import { fullKeyboard } from '../../rules/words/alphabet.ts';
import { NO_CONTENT } from '../../rules/words/entry.ts';
import { builtIn, findCard, loadThemesOf } from '../../stores/library/listing.ts';
import { createSingleRound, type GameStore } from '../../engine/game.ts';
import { localSave, watchKeys } from '../../stores/storage/local.ts';
import { attemptKey, attemptOf, entryFor, roundOf, type Attempts } from './rules.ts';
import { DAY_SAVE } from './save.ts';

const saveOf = (language: string, day: Day) => localSave(DAY_SAVE, attemptKey(language, day));

export function attemptsIn(language: string): Attempts {
  return (day) => saveOf(language, day).read();
}

/** Counts up whenever a day may have ended, which is when streak and calendar change. */
const useEndings = create(() => 0);
const countEnding = (): void => useEndings.setState((count) => count + 1, true);

function watchDays(changed: () => void): void {
  watchKeys(DAY_SAVE.key, changed);
}

watchDays(countEnding);

/** The same function until a day ends, so that a streak of years is not counted at every guess. */
export function useAttempts(language: string): Attempts {
  const endings = useEndings();
  return useMemo(() => ({ endings, attempts: attemptsIn(language) }), [endings, language]).attempts;
}

/** A line is a theme's id, a word's id and its spelling. The rest is looked up in the theme. */
async function linesIn(language: string): Promise<string[]> {
  const list: { default: string } = await downloaded(
    import(`../../themes/${language}/daily.txt?raw`),
  );
  return list.default.trim().split(/\r?\n/);
}

const PAUSE_MS = 5 * 60_000;
let lastGuess = -Infinity;

/** Whether a round has had a guess in the last few minutes, and is not over. */
export const isBeingPlayed = (): boolean => Math.abs(Date.now() - lastGuess) < PAUSE_MS;

async function open(language: string, day: Day): Promise<GameStore<DealtRound>> {
  const [lines] = await Promise.all([linesIn(language), loadThemesOf(language)]);
  const [themeId = '', wordId = '', ...parts] = entryFor(lines, day)?.split(' ') ?? [];
  const theme = builtIn(themeId);
  const card = theme && (await findCard(theme, wordId));
  const puzzle = puzzleOf(
    { ...NO_CONTENT, ...card, word: parts.join(' ') },
    { language, variety: theme?.variety, articles: false, keys: fullKeyboard(language) },
  );
  return createSingleRound(
    { theme: themeId, name: theme?.name ?? '', wordId, choice: attemptKey(language, day) },
    {
      read: () => roundOf(puzzle, attemptsIn(language)(day)),
      write(round) {
        saveOf(language, day).write(attemptOf(round));
        lastGuess = status(round) === 'playing' ? Date.now() : -Infinity;
        if (status(round) !== 'playing') countEnding();
      },
      watch: watchDays,
    },
  );
}

const games = new Map<string, GameStore<DealtRound>>();

export async function dailyGame(language: string, day: Day): Promise<GameStore<DealtRound>> {
  const game = games.get(attemptKey(language, day)) ?? (await open(language, day));
  games.set(attemptKey(language, day), game);
  return game;
}
