import type { Bitmap } from './pixel-font.ts';

/** HANG-MAN's seven user-defined graphics: eight bytes each, top row first, high bit left. */
const BYTES = {
  A: [0, 0, 0, 7, 15, 28, 24, 24],
  B: [24, 24, 28, 15, 7, 0, 0, 0],
  C: [0, 0, 0, 224, 240, 56, 24, 24],
  D: [24, 24, 56, 240, 224, 0, 0, 0],
  E: [0, 0, 0, 255, 255, 0, 0, 0],
  F: [24, 24, 24, 24, 24, 24, 24, 24],
  G: [0, 0, 102, 102, 0, 0, 0, 0],
};

const rowOf = (byte: number): string => byte.toString(2).padStart(8, '0').replaceAll('1', '#');

export const GLYPHS: ReadonlyMap<string, Bitmap> = new Map(
  Object.entries(BYTES).map(([name, bytes]) => [name, bytes.map(rowOf)]),
);

export const FIGURE =
  '.AEC. .FGF. .BED. AEEEC FF.FF FF.FF FF.FF FF.FF BDEBD .FFF. .FFF. .FFF. AC.AC'.split(' ');
