import { expect, test } from 'vitest';
import { correctionsIn, missingFrom, readNames } from '../../src/modes/class/rules/roster.ts';
import { childrenOf, shareSolved, slipsOf, troublesOf } from '../../src/modes/class/rules/year.ts';
import { themeOf } from '../rules/helpers.ts';

test.each([
  'Mia\nBen\nAnna Lena',
  'Mia, Ben, Anna Lena',
  'Mia,\r\nBen,\r\nAnna Lena\r\n',
  'Mia\tBen\tAnna  Lena',
  '1. Mia\n2. Ben\n\n3) Anna Lena',
  '\ufeffVorname\n"Mia"\n"Ben"\n"Anna Lena"',
  'First name\n- Mia\n- Ben\n- Anna Lena',
  '1\tMia\n2\tBen\n3\tAnna Lena',
])('names are read from %j', (text) => {
  expect(readNames(text)).toEqual(['Mia', 'Ben', 'Anna Lena']);
});

test('a surname stays with its child, and a second Mia is told from the first', () => {
  expect(readNames('Name, Vorname\nRot, Mia\nBlau, Ben')).toEqual(['Rot, Mia', 'Blau, Ben']);
  expect(readNames('Mia\tRot\nBen\tBlau')).toEqual(['Mia Rot', 'Ben Blau']);
  expect(readNames('Mia\nBen\nmia')).toEqual(['Mia', 'Ben', 'mia 2']);
});

const roster = { id: 'b', name: '3b', pupils: ['Zoë', 'Ben', 'Mia'] };
const bookOf = (words, results) => ({
  theme: themeOf(words),
  limit: 9,
  writing: true,
  pupils: Object.entries(results).map(([name, spellings]) => ({
    id: name,
    name,
    outcomes: spellings.map((written, at) =>
      written === words[at]
        ? { won: true, misses: 0, hinted: false }
        : { won: false, misses: 1, hinted: false, written },
    ),
  })),
});
const books = [
  bookOf(['Fahrrad', 'Zahn', 'Ei'], {
    zoe: ['Farrad', 'Zan', 'Ei'],
    Ben: ['Fahrrad', 'Zahn', 'Ei'],
  }),
  bookOf(['Uhu', 'Zahn'], { Zoë: ['Uhu', 'Zan'], Otto: ['Uhu', 'Zahn'] }),
];

test('a typed name finds its child without capitals and accents', () => {
  expect(books.map((book) => missingFrom(book, roster))).toEqual([['Mia'], ['Ben', 'Mia']]);
});

test('a week that a child missed does not count against them, and a stranger is not lost', () => {
  expect(childrenOf(roster, books).map((child) => [child.name, shareSolved(child)])).toEqual([
    ['Zoë', 40],
    ['Ben', 100],
    ['Mia', undefined],
    ['Otto', 100],
  ]);
});

test('a child’s recurring mistakes come first, as words and as letters', () => {
  const troubles = troublesOf(childrenOf(roster, books)[0], books);
  expect(troubles.map(({ entry, times }) => [entry.word, times])).toEqual([
    ['Zahn', 2],
    ['Fahrrad', 1],
  ]);
  expect(slipsOf(troubles)).toMatchObject([{ kind: 'missing', wanted: 'h', times: 3 }]);
});

test('a second result under one name gets a row of its own', () => {
  const twice = bookOf(['Ei'], { Mia: ['Ei'], mia: ['Ai'] });
  expect(
    childrenOf(roster, [twice])
      .slice(2)
      .map((child) => [child.name, child.listed, shareSolved(child)]),
  ).toEqual([
    ['Mia', true, 100],
    ['mia', false, 0],
  ]);
});

test('a corrected name is told from a new child in the place of one who left', () => {
  expect([...correctionsIn(roster.pupils, ['Zoey', 'Otto', 'Mia'])]).toEqual([['Zoë', 'Zoey']]);
});
