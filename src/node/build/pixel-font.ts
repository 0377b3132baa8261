import { createRequire } from 'node:module';
import type { Glyph } from 'opentype.js';
import type { Plugin } from 'vite';
import { type Bitmap, PIXEL_FONT, runsOf, topOf } from '../../skins/spectrum/pixel-font.ts';
import { virtualModule } from './virtual.ts';

// Node loads its CommonJS build, whose exports `import` cannot see.
const opentype: typeof import('opentype.js') = createRequire(import.meta.url)('opentype.js');

/** Font units to a pixel; eight pixels make an em. */
const UNIT = 128;

function glyphOf([character, bitmap]: [string, Bitmap]): Glyph {
  const path = new opentype.Path();
  for (const [x, y, length] of runsOf(bitmap)) {
    const [left, right, top] = [x * UNIT, (x + length) * UNIT, (7 - y - topOf(bitmap)) * UNIT];
    path.moveTo(left, top - UNIT);
    path.lineTo(right, top - UNIT);
    path.lineTo(right, top);
    path.lineTo(left, top);
    path.close();
  }
  const unicode = character.codePointAt(0) ?? 0;
  const advanceWidth = ((bitmap[0]?.length ?? 0) + 1) * UNIT;
  return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth, path });
}

/** Turns the pixel type into a font file, which the Spectrum skin imports in base64. */
export function pixelFont(): Plugin {
  return virtualModule('pixel-font', () => {
    const missing = new opentype.Glyph({
      name: '.notdef',
      advanceWidth: UNIT,
      path: new opentype.Path(),
    });
    const spaces = Array.from(' \u00a0\u202f', (space): [string, Bitmap] => [space, ['..']]);
    const font = new opentype.Font({
      familyName: 'Hangman Pixel',
      styleName: 'Regular',
      unitsPerEm: 8 * UNIT,
      ascender: 7 * UNIT,
      descender: -UNIT,
      glyphs: [missing, ...[...spaces, ...PIXEL_FONT].map(glyphOf)],
    });
    return `export default '${Buffer.from(bytesOf(font)).toString('base64')}';`;
  });
}

/** The library stamps a font with the time, which would rename every script in every build. */
function bytesOf(font: opentype.Font): ArrayBuffer {
  const clock = Date;
  globalThis.Date = new Proxy(clock, { construct: () => new clock(0) });
  try {
    return font.toArrayBuffer();
  } finally {
    globalThis.Date = clock;
  }
}
