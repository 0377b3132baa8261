import { expect, test } from 'vitest';
import { writeThemeCsv, writeThemeFile, writeThemeText } from '../../src/formats/export.ts';
import { previewOf } from '../../src/formats/import/preview.ts';
import { readSource } from '../../src/formats/import/sources/read.ts';
import { readThemeLink, withoutHints, writeThemeLink } from '../../src/formats/theme-link.ts';
import { namedPictures } from '../../src/node/build/pictures.ts';
import { readBuiltInThemes } from '../../src/node/build/themes.ts';
import { suitsLittleOnes } from '../../src/rules/round/little.ts';
import { cellsOf, contentFrom, withIds } from '../../src/rules/words/entry.ts';
import { ownTheme, replaceTheme } from '../../src/rules/words/merging.ts';
import { searchPictures, suggester } from '../../src/rules/words/picture-names.ts';
import { isPicture } from '../../src/rules/words/picture.ts';
import { copyAs } from '../../src/rules/words/editing.ts';
import { themeOf } from '../rules/helpers.ts';

const ROWS = [
  ['Hund', 'Bellt und wedelt', '🐕'],
  ['Köchin', '', '👩‍🍳'],
  ['Ansage', 'Kommt aus dem Lautsprecher', ''],
  ['drei', 'Eins mehr als zwei', '3️⃣'],
  ['Sonne', 'Scheint am Tag', '☀️'],
];
const theme = themeOf([], 'de', { words: withIds(ROWS.map(contentFrom)) });
const packs = readBuiltInThemes('src/themes');

async function imported(text, fileName = 'list.txt') {
  return previewOf([await readSource(new TextEncoder().encode(text), { fileName })], {}, 'de');
}
const rowOf = (entry) => cellsOf(entry).slice(0, 3);
const rowsOf = ({ themes: [{ words }] }) => words.map(rowOf);

test.each([
  ['a theme file', writeThemeFile(theme), 'a.json'],
  ['exported CSV', writeThemeCsv(theme, 'de'), 'a.csv'],
  ['exported text', writeThemeText(theme), 'a.txt'],
  [
    'a column in front',
    ROWS.map(([word, hint, picture]) => `${picture};${word};${hint}`).join('\n'),
    'a.csv',
  ],
  [
    'a labelled column',
    [
      'Wort\tEmoji\tTipp',
      ...ROWS.map(([word, hint, picture]) => `${word}\t${picture}\t${hint}`),
    ].join('\n'),
    'a.tsv',
  ],
  [
    'lines with the emoji after the word',
    ROWS.map(([word, hint, picture]) => `${word} ${picture}${hint && ` - ${hint}`}`).join('\n'),
    'a.txt',
  ],
])('pictures come in from %s', async (_, text, name) => {
  expect(rowsOf(await imported(text, name))).toEqual(ROWS);
});

test('an emoji before every word is a bullet', async () => {
  expect(rowsOf(await imported('⭐ Hund\n⭐ Katze\n⭐ Maus'))).toEqual(
    ['Hund', 'Katze', 'Maus'].map((word) => [word, '', '']),
  );
});

test('what is not one emoji is left out with a remark, and its word stays', async () => {
  const words = ['hund.png', '🐕🐕', { url: 1 }].map((picture, at) => ({
    word: `Hund${'e'.repeat(at)}`,
    picture,
  }));
  const preview = await imported(
    JSON.stringify({ format: 1, name: 'T', language: 'de', words }),
    'a.json',
  );
  expect(rowsOf(preview).map(String)).toEqual(['Hund,,', 'Hunde,,', 'Hundee,,']);
  expect(preview.sheets[0].words.map(({ remark }) => remark)).toEqual([
    'no-picture',
    'no-picture',
    undefined,
  ]);
});

test.each([
  ['Deutsch;Englisch\nHund;dog\nHaus;house', 'en'],
  ['der Hund - dog\ndie Katze - cat\ndas Fahrrad - bicycle\ndie Ansage - announcement', 'en'],
  [writeThemeText(theme), undefined],
])('the hints of %j are in %s', async (text, language) => {
  expect((await imported(text)).themes[0].hintLanguage).toBe(language);
});

test('a link carries pictures, the hints’ language and the kind of round', () => {
  const untimed = (each) => copyAs(each, each.id);
  const plain = untimed(withoutHints(theme));
  const cases = [
    [{ ...plain, hintLanguage: 'en' }, { play: 'guess' }],
    [theme, {}],
    [plain, { play: 'write', capitals: false }],
    [untimed(withoutHints(theme, { play: 'little' })), { play: 'little' }],
  ].map(([each, presets]) => ({ theme: each, presets }));

  expect(cases.map((shared) => readThemeLink(writeThemeLink(shared)))).toEqual(cases);
  expect(cases[3].theme.words[0]).toEqual({ id: 'Hund', word: 'Hund', hint: '', picture: '🐕' });
});

test('a corrected list without pictures erases none', () => {
  const next = { ...theme, words: withIds([{ word: 'Hund', hint: 'Neu' }]) };
  expect(replaceTheme(ownTheme(theme, 1), next, 2).words.map(rowOf)).toEqual([
    ['Hund', 'Neu', '🐕'],
  ]);
});

test('a name suggests a picture, and a tag only finds one', () => {
  const [de, fr] = ['de', 'fr'].map((language) => namedPictures(language, packs));
  expect(['der Hund', 'APFEL', 'Haustier', 'Ansage'].map(suggester(de, 'de'))).toEqual([
    '🐕',
    '🍎',
    undefined,
    undefined,
  ]);
  expect(suggester(fr, 'fr')('le vélo')).toBe('🚲');
  expect(searchPictures(de, 'Haustier', 'de').map(([emoji]) => emoji)).toContain('🐕');
});

test('every picture is one emoji that old systems draw, and shows one word of its language', () => {
  const drawable = new Set(namedPictures('en').map(([emoji]) => emoji));
  expect(
    [...drawable].filter((emoji) => !isPicture(emoji) || !/^\p{RGI_Emoji}$/v.test(emoji)),
  ).toEqual([]);
  expect(['🪑', '🛝', '🇩🇪'].map((emoji) => drawable.has(emoji))).toEqual([true, false, false]);
  const used = packs.flatMap(({ theme: { words, language, hintLanguage } }) =>
    words.flatMap(({ picture }) => (picture ? [[language, picture, hintLanguage]] : [])),
  );
  expect(used.filter(([, picture]) => !drawable.has(picture))).toEqual([]);
  expect(new Set(used.map(String)).size).toBe(used.length);
});

test.each(packs.filter(({ theme: { icon } }) => icon === 'blocks'))(
  '$theme.name has pictures, and little ones have plenty',
  ({ theme: { language }, cards }) => {
    // Its colours, numbers and opposites have none.
    expect(cards.filter(({ picture }) => picture).length).toBeGreaterThanOrEqual(30);
    const all = packs.flatMap((pack) => (pack.theme.language === language ? pack.cards : []));
    expect(all.filter((card) => suitsLittleOnes(card, language)).length).toBeGreaterThan(80);
  },
);
