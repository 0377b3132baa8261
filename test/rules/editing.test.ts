import { expect, test } from 'vitest';
import { applyEdit, editedAt, inheritIds, mergeThemes } from '../../src/rules/editing.ts';
import { blankOut, givesAway } from '../../src/rules/giveaway.ts';
import { themeOf } from './helpers.ts';

test.each([
  { type: 'add', at: 1, entries: [{ id: 'n', word: 'Uhu', hint: '' }] },
  { type: 'write', id: 'w0', field: 'hint', text: 'Neu' },
  { type: 'rewrite', entries: [{ id: 'w1', word: 'Kuh', hint: '' }] },
  { type: 'remove', ids: ['w0'] },
])('making the edit $type twice is making it once', (edit) => {
  const theme = themeOf(['Aal', 'Bär']);
  const once = applyEdit(theme, edit);
  expect(once).not.toEqual(theme);
  expect(applyEdit(once, edit)).toEqual(once);
});

test('a corrected spelling keeps its id by its hint', () => {
  const old = [
    { id: 'a', word: 'Igl', hint: 'sticht' },
    { id: 'b', word: 'Uhu', hint: '' },
  ];
  const words = [
    { id: '1', word: 'Uhu', hint: 'ruft' },
    { id: '2', word: 'Igel', hint: 'sticht' },
    { id: '3', word: 'Aal', hint: '' },
  ];
  expect(inheritIds(words, old).map(({ id }) => id)).toEqual(['b', 'a', '3']);
});

test.each([
  ['der Hund', 'Ein HUND in der Hundehütte', 'Ein … in der …ehütte'],
  ['Ei', 'Ein Ei, zwei Eier', 'Ein …, zwei Eier'],
  ['Hotel', 'hotel', ''],
])('%s is given away by "%s", which blanks out to "%s"', (word, hint, blanked) => {
  expect(givesAway(word, hint, 'de')).toBe(true);
  expect(blankOut(word, hint, 'de')).toBe(blanked);
});

test('a merge keeps each word as it was last edited, on either device', () => {
  const base = { ...themeOf(['Aal', 'Bär']), changed: 1 };
  const write = (id, text, time) =>
    editedAt(base, [{ type: 'write', id, field: 'hint', text }], time);
  const { words } = mergeThemes(write('w0', 'mine', 2), write('w1', 'theirs', 3));
  expect(words.map(({ hint }) => hint)).toEqual(['mine', 'theirs']);
});
