import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  readAssignment,
  readResult,
  writeAssignment,
  writeResult,
} from '../../src/formats/class.ts';
import { moveOn, outcomesOf, sit } from '../../src/rules/hangman/assignment.ts';
import { refusalOf, roundFor } from '../../src/rules/hangman/duel.ts';
import {
  knew,
  mergeMemories,
  queueAfter,
  remember,
  standingOf,
} from '../../src/rules/hangman/practice.ts';
import { mergeResults, statisticsOf } from '../../src/rules/statistics.ts';
import { packOf } from '../../src/rules/theme.ts';
import { after, help, letters, roundOf, SEEDED, themeOf } from './helpers.ts';

test('a known word waits ever longer, and a missed one is due at once', () => {
  let memories = [];
  const steps = [true, true, true, true, false].map((known) => {
    const today = memories[0]?.due ?? 100;
    memories = remember(memories, 'w', known, today);
    return [memories[0].due - today, standingOf(memories[0], today)];
  });
  expect(steps).toEqual([
    [1, 'learning'],
    [3, 'learning'],
    [7, 'learning'],
    [16, 'mastered'],
    [0, 'due'],
  ]);
});

test('knowing a word early changes nothing, and the later practice wins a merge', () => {
  const once = remember([], 'w', true, 100);
  expect(remember(once, 'w', true, 100)).toEqual(once);
  expect(mergeMemories(once, remember(once, 'w', true, 101))).toMatchObject([{ step: 2 }]);
});

test('a missed word returns after three others', () => {
  const round = roundOf('Uhu');
  const rounds = [letters('xuh'), letters('xyuh'), [help('reveal'), ...letters('uh')]].map(
    (actions) => after(round, actions),
  );
  expect(rounds.map(knew)).toEqual([true, false, false]);
  const queue = Array.from('abcde', (word) => ({ theme: 't', word }));
  expect(
    queueAfter({ round: rounds[1], source: { theme: 't', word: '!' }, queue })
      .map(({ word }) => word)
      .join(''),
  ).toBe('abc!de');
});

test('a duel’s keyboard is the same for every word of a language', () => {
  const secret = (word, language) => ({ word, hint: '', language });
  expect(roundFor(secret('Hund', 'de'), 6).puzzle.keys).toEqual(
    roundFor(secret('Größe', 'de'), 6).puzzle.keys,
  );
  expect([secret('café', 'en'), secret('Fuß', 'en'), secret('42', 'de')].map(refusalOf)).toEqual([
    undefined,
    'foreign',
    'no-letters',
  ]);
});

test('in any order each word is played once, and its outcome reaches the teacher', () => {
  const assignment = readAssignment(
    writeAssignment({ theme: themeOf(['Ei', 'Uhu', 'Aal']), terms: { limit: 6 } }),
  );
  const pack = packOf(assignment.theme);
  const typed = { Ei: 'ei', Uhu: 'xyuh', Aal: 'bcdefg' };
  fc.assert(
    fc.property(fc.nat(), fc.string({ maxLength: 40 }), (number, name) => {
      const id = String(number);
      let sitting = sit(pack, 6, id);
      while (sitting.round)
        sitting = moveOn(pack, {
          ...sitting,
          round: after(sitting.round, letters(typed[sitting.round.puzzle.word])),
        });
      const { pupils } = readResult(
        writeResult(assignment, { id, name, outcomes: outcomesOf(pack, sitting) }),
      );
      const outcomes = [
        [true, 0],
        [true, 2],
        [false, 6],
      ].map(([won, misses]) => ({ won, misses, hinted: false }));
      expect(pupils).toEqual([{ id, name, outcomes }]);
    }),
    SEEDED,
  );
});

test('statistics count each round once, in the order of time', () => {
  const results = [
    ['a', true, 0],
    ['b', true, 8],
    ['c', false, 6],
    ['a', true, 0],
  ].map(([word, won, misses], at) => ({
    at,
    theme: 't',
    name: 'T',
    word,
    spelling: word,
    won,
    misses,
  }));
  expect(statisticsOf(mergeResults(results.slice(0, 3), results.slice(2)))).toMatchObject({
    games: 4,
    wins: 3,
    streak: 1,
    longest: 2,
    byMisses: [2, 0, 0, 0, 0, 0, 0, 0, 1],
    themes: [{ games: 4, wins: 3 }],
    hardest: [{ latest: { word: 'c' } }, { latest: { word: 'b' } }],
  });
});
