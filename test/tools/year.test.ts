import { expect, test } from 'vitest';
import { nameIn, readNameGrid, rowsOf } from '../../src/tools/class/roster/names.ts';
import { attendanceAt, namesOf, suggestionsFor } from '../../src/tools/class/rules/roster.ts';
import { shareSolved, slipsOf, troublesOf, yearOf } from '../../src/tools/class/rules/year.ts';
import { themeOf } from '../rules/helpers.ts';

function readNames(text) {
  const grid = readNameGrid(text);
  return rowsOf(grid)
    .slice(Number(grid.header))
    .map((row) => nameIn(row, grid));
}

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

test.each([
  ['Name, Vorname\nRot, Mia\nBlau, Ben', ['Rot, Mia', 'Blau, Ben']],
  ['Müller, Mia', ['Müller, Mia']],
  ['Müller, Mia\nBen', ['Müller, Mia', 'Ben']],
  ['"Müller, Mia";3b\n"Rot, Ben";3b', ['Müller, Mia', 'Rot, Ben']],
  ['Mia\tRot\nBen\tBlau', ['Mia Rot', 'Ben Blau']],
  ['Name\tSurname\tClass\nMia\tRot\t3b\nBen\tBlau\t3b', ['Mia Rot', 'Ben Blau']],
  ['Mia\tRot\t3b\nBen\tBlau\t3b', ['Mia Rot', 'Ben Blau']],
  ['Mia\tf\tOwls\nBen\tm\tOwls', ['Mia', 'Ben']],
  ['Mia, Ben, Zoë,\nTom, Lea', ['Mia', 'Ben', 'Zoë', 'Tom', 'Lea']],
  ["'Aisha\nN’Golo", ["'Aisha", 'N’Golo']],
  ['Legal Forename\tLegal Surname\nAnna\tSmith', ['Anna Smith']],
  ['Class 3b 2026\nNo.\tSurname\tFirst name\tDOB\n1\tSmith\tAnna\t1.2.2018', ['Smith Anna']],
  ['1001\n1002', ['1001', '1002']],
  ['7, 12, 23', ['7', '12', '23']],
])('%j is the children %j', (text, names) => {
  expect(readNames(text)).toEqual(names);
});

const roster = {
  id: 'b',
  name: '3b',
  children: ['Zoë', 'Ben', 'Mia'].map((name) => ({ id: name, name })),
};
const bookOf = (words, results) => ({
  theme: themeOf(words),
  limit: 9,
  writing: true,
  results: Object.entries(results).map(([name, spellings]) => ({
    id: name,
    name,
    child: roster.children.find((child) => child.name === name)?.id,
    outcomes: spellings.map((written, at) =>
      written === words[at]
        ? { won: true, misses: 0, hinted: false }
        : { won: false, misses: 1, hinted: false, written },
    ),
  })),
});
const books = [
  bookOf(['Fahrrad', 'Zahn', 'Ei'], {
    Zoë: ['Farrad', 'Zan', 'Ei'],
    Ben: ['Fahrrad', 'Zahn', 'Ei'],
  }),
  bookOf(['Uhu', 'Zahn'], { Zoë: ['Uhu', 'Zan'], Otto: ['Uhu', 'Zahn'] }),
];

test('a typed name counts for nobody, and its child is suggested if there is no doubt', () => {
  const book = bookOf(['Ei'], { zoe: ['Ei'], ben: ['Ei'], BEN: ['Ai'], Mia: ['Ei'], mia: ['Ai'] });
  expect(attendanceAt(book, roster).missing.map(({ name }) => name)).toEqual(['Zoë', 'Ben']);
  expect(
    suggestionsFor(book, roster).map(({ result, child }) => [result.name, child.name]),
  ).toEqual([['zoe', 'Zoë']]);
});

test('of two children called Ben neither is suggested', () => {
  const children = ['Ben', 'Ben 2'].map((name) => ({ id: `c${name}`, name }));
  expect(suggestionsFor(bookOf(['Ei'], { ben: ['Ei'] }), { ...roster, children })).toEqual([]);
});

test('a week that a child missed does not count against them, and a stranger is not lost', () => {
  expect(yearOf(roster, books).map((child) => [child.name, shareSolved(child)])).toEqual([
    ['Zoë', 40],
    ['Ben', 100],
    ['Mia', undefined],
    ['Otto', 100],
  ]);
});

test('a child’s recurring mistakes come first, as words and as letters', () => {
  const troubles = troublesOf(yearOf(roster, books)[0], books);
  expect(troubles.map(({ entry, times }) => [entry.word, times])).toEqual([
    ['Zahn', 2],
    ['Fahrrad', 1],
  ]);
  expect(slipsOf(troubles)).toMatchObject([{ kind: 'missing', wanted: 'h', times: 3 }]);
});

test('a second result under one name gets a row of its own', () => {
  const twice = bookOf(['Ei'], { Mia: ['Ei'], mia: ['Ai'] });
  expect(
    yearOf(roster, [twice])
      .slice(2)
      .map((child) => [child.name, child.status === 'present', shareSolved(child)]),
  ).toEqual([
    ['Mia', true, 100],
    ['mia', false, 0],
  ]);
});

test('a child’s second result is shown apart from the first', () => {
  const book = bookOf(['Ei'], { Mia: ['Ei'] });
  book.results.push({ ...book.results[0], id: 'again' });
  expect(namesOf(book, roster)).toEqual(['Mia', 'Mia (2)']);
  expect(yearOf(roster, [book]).at(-1)).toMatchObject({ name: 'Mia (2)', status: 'stranger' });
});

test('a leaver keeps his results, and a newcomer of his name is neither offered them nor missing', () => {
  const children = [
    { id: 'old', name: 'Ben', left: 20 },
    { id: 'new', name: 'Ben', joined: 21 },
  ];
  const outcomes = [{ won: true, misses: 0, hinted: false }];
  const results = [{ id: 'r', name: 'Bne', child: 'old', outcomes }];
  const [book, roster] = [
    { theme: themeOf(['Ei']), limit: 6, day: 10, results },
    { id: 'b', children },
  ];
  expect(attendanceAt(book, roster)).toEqual({ missing: [], handedIn: 1 });
  expect(namesOf(book, roster)).toEqual(['Ben']);
  const typed = { ...book, results: [{ id: 'r', name: 'Ben', outcomes }] };
  expect(suggestionsFor(typed, roster).map(({ child }) => child.id)).toEqual(['old']);
  expect(attendanceAt({ ...book, day: 30, results: [] }, roster).missing).toEqual([children[1]]);
});

test('only lost words are missed, swapped letters are one mistake, and a dropped double letter is a habit', () => {
  const written = ['freind', 'becuase', 'rabit', 'diner', undefined];
  const outcomes = written.map((each) => ({ won: !each, misses: 5, hinted: false, written: each }));
  const book = { theme: themeOf(['friend', 'because', 'rabbit', 'dinner', 'owl'], 'en'), limit: 6 };
  const troubles = troublesOf({ results: [{ outcomes }] }, [book]);
  expect(troubles).toHaveLength(4);
  expect(slipsOf(troubles).map(({ kind, times }) => `${kind} ${times}`)).toEqual([
    'swapped 2',
    'double 2',
  ]);
});
