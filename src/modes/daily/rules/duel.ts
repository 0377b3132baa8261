import { patternOf } from '../../../rules/computer/pattern.ts';
import { guessesFor, type Knowledge } from '../../../rules/computer/player.ts';
import type { Day } from '../../../rules/days.ts';
import { characters } from '../../../rules/words/letters.ts';
import {
  type DailyAction,
  type DailyGame,
  NOT_TRIED,
  playDaily,
  totalMisses,
  wordAt,
} from './attempt.ts';
import { mondayOf } from './days.ts';
import type { DailyPuzzle } from './puzzle.ts';

/** It has the words of this weekday's puzzles in mind from the first guess on, and so solves most puzzles. */
const STRENGTH = 0;

export const wordsInMind = (
  puzzles: readonly DailyPuzzle[],
  { puzzle }: DailyGame,
  day: Day,
): string[] => [
  ...new Set(
    [puzzle, ...puzzles.filter((_, at) => at % 7 === day - mondayOf(day))].flatMap(({ words }) =>
      words.map(({ word }) => word),
    ),
  ),
];

export const WINNERS = ['player', 'computer', 'nobody'] as const;
export type Winner = (typeof WINNERS)[number];

export interface Duel {
  /** The computer's guesses, with a space between two words' guesses. */
  keys: string;
  winner: Winner;
}

/** By day, in one language. They are kept, since a later release may play differently. */
export type Duels = Record<string, Duel>;

/** The computer's misses on the player's puzzle. It never names the link. */
export function computersMisses({ puzzle, attempt }: DailyGame, keys: string): number {
  const single = attempt.single && { hinted: false };
  const actions = characters(keys).map((letter): DailyAction =>
    letter === ' ' ? { type: 'next' } : { type: 'letter', letter },
  );
  return totalMisses(
    actions.reduce((game, action) => playDaily(game, action)[0], {
      puzzle,
      attempt: { ...NOT_TRIED, single },
    } as DailyGame),
  );
}

export function duelOn(game: DailyGame, knowledge: Knowledge): Duel {
  const untried = { ...game, attempt: NOT_TRIED };
  const keys = game.puzzle.words
    .map((word, at) =>
      guessesFor(patternOf(word.word, word), knowledge, STRENGTH, wordAt(untried, at).tried).join(
        '',
      ),
    )
    .join(' ');
  const lead = computersMisses(game, keys) - totalMisses(game);
  return { keys, winner: lead > 0 ? 'player' : lead < 0 ? 'computer' : 'nobody' };
}

/** The days that the player has won and those that the computer has, from `since` on. */
export function tallyOf(duels: Duels, since = -Infinity): [player: number, computer: number] {
  const winners = Object.entries(duels).flatMap(([day, { winner }]) =>
    Number(day) >= since ? winner : [],
  );
  const count = (wanted: Winner) => winners.filter((winner) => winner === wanted).length;
  return [count('player'), count('computer')];
}
