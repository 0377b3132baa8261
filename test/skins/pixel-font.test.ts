import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { PIXEL_FONT, runsOf } from '../../src/skins/spectrum/pixel-font.ts';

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

test('every letter is eight or nine rows of one width, and no two look alike', () => {
  const letters = [...PIXEL_FONT].filter(([letter]) => /\p{L}/u.test(letter));
  expect(
    letters.filter(
      ([, rows]) =>
        ![8, 9].includes(rows.length) || new Set(rows.map(({ length }) => length)).size > 1,
    ),
  ).toEqual([]);
  const looks = letters.map(([, rows]) => rows.join());
  expect(
    letters.filter((_, at) => looks.indexOf(looks[at]) !== at).map(([letter]) => letter),
  ).toEqual([]);
});

test('the accents on one letter differ in their shape', () => {
  for (const group of ['àáâãä', 'èéêë', 'ìíîï', 'òóôõö', 'ùúûü'].flatMap((each) => [
    each,
    each.toUpperCase(),
  ])) {
    // Without their place across the letter, which nobody can judge.
    const shapes = Array.from(group, (letter) => {
      const runs = runsOf(PIXEL_FONT.get(letter).slice(0, 2));
      return runs.map(([x, y, length]) => [x - runs[0][0], y, length]).join(' ');
    });
    expect(new Set(shapes).size).toBe(group.length);
  }
});
