import { placesOf } from '../words/letters.ts';
import type { Card } from '../words/theme.ts';

/** The most cells that fit across a page at a size that a child can write in. */
export const MAX_SIDE = 18;

export type Step = readonly [x: number, y: number];

/** A word as it goes into a grid. */
export interface GridWord {
  card: Card;
  letters: string[];
}

export interface Placed extends GridWord {
  x: number;
  y: number;
  step: Step;
}

/** Puzzles in these scripts leave out accents and final forms, as their keys do. */
const PLAIN = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]/u;

/** The words that fit into a grid, longest first, without their articles, spaces and hyphens.  */
export function gridWords(cards: readonly Card[], language: string, articles: boolean): GridWord[] {
  return cards
    .filter(({ word }) => !/\p{N}/u.test(word))
    .map((card) => ({
      card,
      letters: placesOf(card.word, language, articles).flatMap(({ text, key }) =>
        key === null ? [] : PLAIN.test(key) ? key : text,
      ),
    }))
    .filter(({ letters }) => letters.length > 1 && letters.length <= MAX_SIDE)
    .sort((a, b) => b.letters.length - a.letters.length);
}

export function cellsOf({ letters, x, y, step }: Placed): [x: number, y: number, letter: string][] {
  return letters.map((letter, at) => [x + at * step[0], y + at * step[1], letter]);
}

export function notPlaced(cards: readonly Card[], placed: readonly Placed[]): Card[] {
  return cards.filter((card) => !placed.some((word) => word.card === card));
}

/** By row and column, with an empty text where no word passes. */
export function gridOf(placed: readonly Placed[], width: number, height: number): string[][] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill(''));
  for (const [x, y, letter] of placed.flatMap(cellsOf)) grid[y]?.splice(x, 1, letter);
  return grid;
}
