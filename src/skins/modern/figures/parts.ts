import type { FigureState } from '../../figure.ts';

/** In the order in which they are drawn. */
export const PARTS = [
  'head',
  'hat',
  'torso',
  'patch',
  'shorts',
  'left-arm',
  'left-hand',
  'right-arm',
  'right-hand',
  'left-leg',
  'left-boot',
  'right-leg',
  'right-boot',
] as const;
export type Part = (typeof PARTS)[number];

/** How many parts stand after each miss. With 13 misses it is one each. */
const STEPS = new Map([
  [3, [0, 2, 9, 13]],
  [5, [0, 2, 5, 7, 9, 13]],
  [6, [0, 2, 5, 7, 9, 11, 13]],
  [7, [0, 2, 4, 5, 7, 9, 11, 13]],
  [8, [0, 2, 4, 5, 7, 9, 11, 12, 13]],
  [9, [0, 2, 4, 5, 7, 9, 10, 11, 12, 13]],
]);

export function partsOf({ status, misses, limit }: FigureState): readonly Part[] {
  if (status !== 'playing') return PARTS;
  return PARTS.slice(0, STEPS.get(limit)?.[misses] ?? misses);
}
