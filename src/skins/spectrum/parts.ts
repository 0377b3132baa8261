import type { FigureState } from '../figure.ts';
import { FIGURE } from './glyphs.ts';

/** For each cell of the figure, the miss that draws it. With 13 misses that is simply its row. */
const MISS_OF_CELL = new Map([
  [3, '.111. .111. .111. 22222 22.22 22.22 22.22 22.22 22222 .333. .333. .333. 33.33'],
  [5, '.111. .111. .111. 32224 32.24 32.24 32.24 32.24 33244 .555. .555. .555. 55.55'],
  [6, '.111. .111. .111. 32224 32.24 32.24 32.24 32.24 33244 .556. .556. .556. 55.66'],
  [7, '.111. .111. .111. 22222 43.35 43.35 43.35 43.35 44355 .667. .667. .667. 66.77'],
  [8, '.111. .111. .111. 22222 43.35 43.35 43.35 43.35 44355 .667. .667. .667. 66.88'],
  [9, '.111. .111. .111. 22222 43.35 43.35 43.35 43.35 44355 .667. .667. .667. 88.99'],
]);

export function figureRows({ status, misses, limit }: FigureState): string[] {
  if (status !== 'playing') return FIGURE;
  const order = MISS_OF_CELL.get(limit)?.split(' ');
  if (!order) return FIGURE.slice(0, misses);
  return FIGURE.map((row, y) =>
    row.replace(/\w/g, (name, x: number) => (Number(order[y]?.[x]) <= misses ? name : '.')),
  );
}
