import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readThemeLink, writeThemeLink } from '../../src/formats/theme-link.ts';
import { editedAt } from '../../src/rules/words/editing.ts';
import { withIds } from '../../src/rules/words/entry.ts';
import { givesAway, playableHint } from '../../src/rules/words/giveaway.ts';
import { adoptIds } from '../../src/rules/words/identity.ts';
import {
  mergeThemes,
  ownTheme,
  replaceTheme,
  revert,
  withLink,
} from '../../src/rules/words/merging.ts';
import { packOf } from '../../src/rules/words/theme.ts';
import { SEEDED, themeOf } from './helpers.ts';

test.each([
  { type: 'add', at: 1, entries: [{ id: 'n', word: 'Uhu', hint: '' }] },
  { type: 'write', id: 'w0', field: 'hint', text: 'Neu' },
  { type: 'rewrite', entries: [{ id: 'w1', word: 'Kuh', hint: '' }] },
  { type: 'remove', ids: ['w0'] },
  { type: 'finish', id: 'w0' },
])('making the edit $type twice is making it once', (edit) => {
  const theme = ownTheme(themeOf(['Aal', 'Bär']), 1);
  const once = editedAt(theme, [edit], 2);
  expect(once.words).not.toEqual(theme.words);
  expect(editedAt(once, [edit], 3)).toEqual({ ...once, changed: 3 });
});

test('a word without an id takes that of its exact spelling, and of no word that is merely like it', () => {
  const old = [
    { id: 'a', word: 'Igl', hint: 'sticht' },
    { id: 'b', word: 'Uhu', hint: '' },
  ];
  const words = [
    { id: '1', word: 'Uhu', hint: 'ruft' },
    { id: '2', word: 'Igel', hint: 'sticht' },
    { id: '3', word: 'Aal', hint: '' },
  ];
  expect(adoptIds(words, old).map(({ id }) => id)).toEqual(['b', '2', '3']);
});

test.each([
  ['der Hund', 'Ein HUND in der Hundehütte', 'Ein … in der …ehütte'],
  ['Ei', 'Ein Ei, zwei Eier', 'Ein …, zwei Eier'],
  ['Hotel', 'hotel', ''],
  ['das Hotel', 'the hotel', ''],
])('%s is given away by "%s", which blanks out to "%s"', (word, hint, blanked) => {
  expect(givesAway(word, hint, 'de')).toBe(true);
  expect(playableHint(word, hint, 'de')).toBe(blanked);
  const { cards } = packOf(themeOf([], 'de', { words: [{ id: 'a', word, hint }] }));
  expect(cards).toMatchObject([{ word, hint: blanked }]);
});

const NOW = 1e12;
const own = (words, changed = 1) => ownTheme(themeOf([], 'de', { words }), changed);
const entry = (id, word, hint = '') => ({ id, word, hint });
const write = (theme, id, text, time, field = 'hint') =>
  editedAt(theme, [{ type: 'write', id, field, text }], time);
const rename = (theme, name, time) =>
  editedAt(theme, [{ type: 'details', details: { name } }], time);
const pairs = ({ words }) => words.map(({ word, hint }) => `${word}:${hint}`);
const base = own([entry('a', 'Aal', 'glatt'), entry('b', 'Bär', 'brummt')]);

test('a merge keeps each word as it was last edited, on either device', () => {
  expect(
    pairs(mergeThemes(write(base, 'a', 'mine', 2), write(base, 'b', 'theirs', 3), NOW)),
  ).toEqual(['Aal:mine', 'Bär:theirs']);
});

test('a new name outlasts a later edit to a word, either way round', () => {
  const [renamed, edited] = [rename(base, 'Neu', 2), write(base, 'a', 'later', 3)];
  for (const merged of [mergeThemes(renamed, edited, NOW), mergeThemes(edited, renamed, NOW)])
    expect([merged.name, ...pairs(merged)]).toEqual(['Neu', 'Aal:later', 'Bär:brummt']);
});

test('an edit under a clock that was years ahead loses to a later one', () => {
  const ahead = rename(write(base, 'a', 'ahead', 2 * NOW), 'Ahead', 2 * NOW);
  const since = rename(write(ahead, 'a', 'since', NOW), 'Since', NOW);
  for (const merged of [mergeThemes(ahead, since, NOW), mergeThemes(since, ahead, NOW)])
    expect([merged.name, merged.words[0].hint]).toEqual(['Since', 'since']);
});

test('clearing a hint is an edit like any other', () => {
  const cleared = write(base, 'a', '', 2);
  for (const merged of [mergeThemes(cleared, base, NOW), mergeThemes(base, cleared, NOW)])
    expect(pairs(merged)).toEqual(['Aal:', 'Bär:brummt']);
});

test('two words that only share a hint stay two', () => {
  const merged = mergeThemes(
    own([entry('a', 'Katze', 'Tier')]),
    own([entry('b', 'Hund', 'Tier')]),
    NOW,
  );
  expect(pairs(merged)).toEqual(['Katze:Tier', 'Hund:Tier']);
});

test('a merge keeps my ids, makes no id twice, and is the same when made again', () => {
  const text = fc.constantFrom('a', 'b', 'ab', 'abc', 'xyz', '');
  const words = fc.uniqueArray(
    fc.record({ id: text.filter(Boolean), word: text, hint: text, changed: fc.nat(3) }),
    { selector: ({ id }) => id },
  );
  const spelt = words.filter(
    (list) =>
      new Set(list.map(({ word }) => word)).size === list.length && list.every(({ word }) => word),
  );
  fc.assert(
    fc.property(spelt, spelt, fc.nat(2), (mine, theirs, changed) => {
      const merged = mergeThemes(own(mine), own(theirs, changed), NOW);
      const ids = merged.words.map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids).toEqual(expect.arrayContaining(mine.map(({ id }) => id)));
      expect(ids.length).toBeGreaterThanOrEqual(theirs.length);
      expect(mergeThemes(merged, own(theirs, changed), NOW).words).toHaveLength(ids.length);
    }),
    SEEDED,
  );
});

test('a list without hints erases none, and taking it back spares later edits', () => {
  const next = themeOf([], 'de', {
    name: 'Neu',
    words: withIds([
      { word: 'Bär', hint: '' },
      { word: 'Uhu', hint: '' },
    ]),
  });
  const replaced = replaceTheme(base, next, 5);
  expect([replaced.name, ...pairs(replaced)]).toEqual(['Neu', 'Bär:brummt', 'Uhu:']);
  expect(revert(base, replaced, replaced)).toEqual(base);
  expect(pairs(revert(base, replaced, write(replaced, 'Uhu', 'ruft', 6)))).toEqual([
    ...pairs(base),
    'Uhu:ruft',
  ]);
});

test('Undo brings a corrected word back, although a new word has taken its id', () => {
  const theme = ownTheme({ ...themeOf([]), words: withIds([{ word: 'hose', hint: 'neighs' }]) }, 1);
  const corrected = editedAt(
    theme,
    [{ type: 'write', id: 'hose', field: 'word', text: 'horse' }],
    2,
  );
  const edits = [
    { type: 'remove', ids: ['hose'] },
    { type: 'add', at: 0, entries: withIds([{ word: 'hose', hint: 'waters' }]) },
    { type: 'restore', at: 0, entry: corrected.words[0] },
  ];
  const { words } = editedAt(corrected, edits, 3);
  expect(words).toMatchObject([
    { id: 'hose', word: 'horse', hint: 'neighs' },
    { word: 'hose', hint: 'waters' },
  ]);
  expect(words[1].id).not.toBe('hose');
});

test('a row that a pupil deletes keeps only that word from coming with a link', () => {
  const HOUR = 3_600_000;
  const linkOf = (theme) => readThemeLink(writeThemeLink({ theme, presets: {} })).theme;
  const listOf = (...words) => ({
    ...themeOf([], 'en'),
    words: withIds(words.map((word) => ({ word, hint: '' }))),
  });
  const spellings = (theme) => theme.words.map(({ word }) => word).sort();
  const first = ownTheme(listOf('cat', 'dog', 'hen'), HOUR);
  const second = replaceTheme(first, listOf('hen', 'owl', 'fox'), 2 * HOUR);
  const copy = editedAt(
    ownTheme(linkOf(first), HOUR),
    [{ type: 'remove', ids: ['cat', 'hen'] }],
    3 * HOUR,
  );

  const updated = withLink(copy, linkOf(second), 4 * HOUR);
  expect(spellings(updated)).toEqual(['fox', 'owl']);
  expect(spellings(withLink(updated, linkOf(first), 5 * HOUR))).toEqual(['fox', 'owl']);
  expect(JSON.stringify(updated)).not.toMatch(/cat|dog/);
});
