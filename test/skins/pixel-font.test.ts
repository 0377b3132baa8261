import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { PIXEL_FONT } from '../../src/skins/spectrum/pixel-font.ts';

const textIn = (folder) =>
  readdirSync(folder)
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('');

test.each(WORD_LANGUAGES)(
  'the pixel font has every letter and quotation mark of %s',
  (language) => {
    const text = textIn(`src/themes/${language}`) + textIn(`src/languages/${language}/text`);
    const used = new Set((text + text.toUpperCase()).match(/[\p{sc=Latin}\p{Pi}\p{Pf}¿¡]/gu));
    expect([...used].filter((letter) => !PIXEL_FONT.has(letter))).toEqual([]);
  },
);

test('every letter is eight rows of one width, and no two look alike', () => {
  const letters = [...PIXEL_FONT].filter(([letter]) => /\p{L}/u.test(letter));
  expect(
    letters.filter(
      ([, rows]) => rows.length !== 8 || new Set(rows.map(({ length }) => length)).size > 1,
    ),
  ).toEqual([]);
  const looks = letters.map(([, rows]) => rows.join());
  expect(
    letters.filter((_, at) => looks.indexOf(looks[at]) !== at).map(([letter]) => letter),
  ).toEqual([]);
});
