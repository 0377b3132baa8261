import type { Random } from '../random.ts';
import { shuffled } from '../shuffle.ts';
import { cellsOf, gridOf, MAX_SIDE, type GridWord, type Placed, type Step } from './cells.ts';
import { rudeHash } from './rude.ts';

const EASY: Step[] = [
  [1, 0],
  [0, 1],
];
const AXES: Step[] = [...EASY, [1, 1], [1, -1]];
const HARD: Step[] = [...AXES, ...AXES.map(([x, y]): Step => [-x, -y])];

/** Cells for each letter of the words. */
const ROOM = 1.9;
const SMALLEST = 8;

export interface WordSearch {
  grid: string[][];
  placed: Placed[];
}

interface Options {
  /** Whether words also run diagonally and backwards. */
  hard: boolean;
  /** The `rudeHash` of every word that must not appear. */
  rude: ReadonlySet<number>;
}

/** Every run of letters through a cell along one axis, read both ways. */
function runsThrough(grid: string[][], x: number, y: number, [dx, dy]: Step): string[] {
  function reach(sign: number): string[] {
    const found = [''];
    for (let at = sign, letter; (letter = grid[y + at * dy]?.[x + at * dx]); at += sign)
      found.push(letter);
    return found;
  }
  const [before, after] = [reach(-1), reach(1)];
  const runs: string[] = [];
  let [forwards, backwards] = [grid[y]?.[x] ?? '', grid[y]?.[x] ?? ''];
  for (const first of before) {
    [forwards, backwards] = [first + forwards, backwards + first];
    let [there, back] = [forwards, backwards];
    for (const last of after) runs.push((there += last), (back = last + back));
  }
  return runs;
}

function place(
  words: readonly GridWord[],
  side: number,
  { hard, rude }: Options,
  seed: Random,
): Placed[] {
  const placed: Placed[] = [];
  const starts = Array.from({ length: side * side }, (_, at) => ({
    x: at % side,
    y: Math.floor(at / side),
  }));
  for (const [index, word] of words.entries()) {
    const grid = gridOf(placed, side, side);
    const free = (spot: Placed) =>
      cellsOf(spot).every(([x, y, letter]) => grid[y]?.[x] === '' || grid[y]?.[x] === letter) &&
      cellsOf(spot).some(([x, y]) => grid[y]?.[x] === '');
    // Words that lie side by side can spell something across them.
    function decent(spot: Placed): boolean {
      const filled = gridOf([...placed, spot], side, side);
      const across = AXES.filter(([x, y]) => x * spot.step[1] !== y * spot.step[0]);
      return !cellsOf(spot).some(
        ([x, y]) =>
          grid[y]?.[x] === '' &&
          across.some((axis) =>
            runsThrough(filled, x, y, axis).some((run) => rude.has(rudeHash(run))),
          ),
      );
    }
    // The direction is drawn first, or diagonals would be rare for having fewer places.
    const order = shuffled(starts, seed + index);
    const spot = shuffled(hard ? HARD : EASY, seed - index - 1)
      .flatMap((step) => order.map((start) => ({ ...word, ...start, step })))
      .find((each) => free(each) && decent(each));
    if (spot) placed.push(spot);
  }
  return placed;
}

/** The filler comes from the words' own letters. It completes no rude word, and none of the list's. */
function fill(
  placed: readonly Placed[],
  side: number,
  rude: Options['rude'],
  seed: Random,
): string[][] {
  const grid = gridOf(placed, side, side);
  const letters = placed.flatMap((word) => word.letters);
  const sought = new Set(placed.map((word) => word.letters.join('')));
  for (const [y, row] of grid.entries())
    for (const x of row.keys()) {
      if (row[x]) continue;
      function harmless(letter: string): boolean {
        row[x] = letter;
        const runs = AXES.flatMap((axis) => runsThrough(grid, x, y, axis));
        return !runs.some((run) => sought.has(run) || rude.has(rudeHash(run)));
      }
      if (![...new Set(shuffled(letters, seed + y * side + x))].some(harmless)) row[x] = '';
    }
  return grid;
}

/** The grid grows until every word is in, or the page is full. */
export function wordSearch(words: readonly GridWord[], options: Options, seed: Random): WordSearch {
  const lengths = words.map(({ letters }) => letters.length);
  const wanted = Math.sqrt(lengths.reduce((sum, length) => sum + length * ROOM, 0));
  let side = Math.min(MAX_SIDE, Math.max(SMALLEST, Math.ceil(wanted), ...lengths));
  let placed = place(words, side, options, seed);
  while (placed.length < words.length && side < MAX_SIDE)
    placed = place(words, ++side, options, seed);
  return { grid: fill(placed, side, options.rude, seed), placed };
}
