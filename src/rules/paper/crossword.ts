import type { Random } from '../random.ts';
import { shuffled } from '../shuffle.ts';
import { cellsOf, gridOf, MAX_SIDE, type GridWord, type Placed } from './cells.ts';

/** The best of this many layouts is taken. */
const TRIES = 24;
/** The clues need the rest of the page. */
const MAX_HEIGHT = 15;

export interface Clue extends Placed {
  number: number;
}

export interface Crossword {
  grid: string[][];
  /** In the order of their numbers. */
  placed: Clue[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function boxOf(placed: readonly Placed[]): Box {
  const end = (word: Placed, axis: 0 | 1) => (word.letters.length - 1) * word.step[axis] + 1;
  const left = Math.min(...placed.map(({ x }) => x));
  const top = Math.min(...placed.map(({ y }) => y));
  const width = Math.max(...placed.map((word) => word.x + end(word, 0))) - left;
  return {
    left,
    top,
    width,
    height: Math.max(...placed.map((word) => word.y + end(word, 1))) - top,
  };
}

type Letters = Map<number, string>;
const keyOf = (x: number, y: number): number => x + y * 1000;

/** How many words it crosses there; 0 if it would touch or run along one. */
function crossings(taken: Letters, word: Placed): number {
  const [along, beside] = [keyOf(...word.step), keyOf(word.step[1], word.step[0])];
  const start = keyOf(word.x, word.y);
  if (taken.has(start - along) || taken.has(start + along * word.letters.length)) return 0;
  let count = 0;
  for (const [index, letter] of word.letters.entries()) {
    const key = start + along * index;
    if (!taken.has(key)) {
      if (taken.has(key - beside) || taken.has(key + beside)) return 0;
    } else if (taken.get(key) !== letter || taken.has(key + along)) return 0;
    else count += 1;
  }
  return count;
}

/** Where a word crosses most, and of those where the grid stays smallest. */
function bestSpot(placed: readonly Placed[], word: GridWord): Placed | undefined {
  if (placed.length === 0) return { ...word, x: 0, y: 0, step: [1, 0] };
  const taken: Letters = new Map(
    placed.flatMap(cellsOf).map(([x, y, letter]) => [keyOf(x, y), letter]),
  );
  let [best, most]: [Placed | undefined, number] = [undefined, 0];
  for (const other of placed)
    for (const [x, y, letter] of cellsOf(other))
      for (const [at, own] of word.letters.entries()) {
        if (own !== letter) continue;
        const [dy, dx] = other.step;
        const spot: Placed = { ...word, x: x - at * dx, y: y - at * dy, step: [dx, dy] };
        const count = crossings(taken, spot);
        if (count === 0) continue;
        const { width, height } = boxOf([...placed, spot]);
        const worth = count * 1000 - width * height;
        if (width <= MAX_SIDE && height <= MAX_HEIGHT && worth > most) [best, most] = [spot, worth];
      }
  return best;
}

function layOut(words: readonly GridWord[]): Placed[] {
  const placed: Placed[] = [];
  // A word that crosses nothing yet may cross a later one.
  for (const word of [...words, ...words]) {
    const spot = placed.some(({ card }) => card === word.card) ? undefined : bestSpot(placed, word);
    if (spot) placed.push(spot);
  }
  return placed;
}

export function crossword(words: readonly GridWord[], seed: Random): Crossword {
  const [best = []] = Array.from({ length: TRIES }, (_, attempt) => {
    const order = shuffled(words, seed + attempt);
    // Long words find no room late, so they go first, but not always in one order.
    const rank = (word: GridWord) => Math.floor(word.letters.length / 4);
    return layOut(attempt % 2 ? order : order.sort((a, b) => rank(b) - rank(a)));
  }).sort((a, b) => b.length - a.length);
  if (best.length === 0) return { grid: [], placed: [] };

  const { left, top, width, height } = boxOf(best);
  const moved = best
    .map((word) => ({ ...word, x: word.x - left, y: word.y - top }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const starts = [...new Set(moved.map(({ x, y }) => keyOf(x, y)))];
  const placed = moved.map((word) => ({
    ...word,
    number: starts.indexOf(keyOf(word.x, word.y)) + 1,
  }));
  return { grid: gridOf(placed, width, height), placed };
}
