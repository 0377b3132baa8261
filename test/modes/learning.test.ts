import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAssignment, writeAssignment } from '../../src/tools/class/links.ts';
import { readResult, writeResult } from '../../src/tools/class/result-links.ts';
import { enterResults } from '../../src/tools/class/rules/entering.ts';
import { dealInOrder } from '../../src/rules/game/fixed-list.ts';
import { ASSIGNMENT, outcomesOf, startRun } from '../../src/tools/class/rules/assignment.ts';

import { hardestFirst, spellingsOf } from '../../src/tools/class/rules/marks.ts';
import { mergeMemories, remember, standingOf } from '../../src/modes/practice/rules/memory.ts';
import { wordsLeft } from '../../src/modes/practice/rules/session.ts';
import { mergeResults } from '../../src/rules/finished.ts';
import { statisticsOf } from '../../src/rules/statistics.ts';
import { packOf } from '../../src/rules/words/theme.ts';
import { after, help, letters, roundOf, SEEDED, themeOf, tries } from '../rules/helpers.ts';

const answer = (right, day) => ({ wordId: 'w', day, at: 0, ...(!right && { written: '' }) });

test('a known word waits ever longer, and a missed one is due at once', () => {
  let memories = [];
  const steps = [true, true, true, true, false].map((known) => {
    const today = memories[0]?.due ?? 100;
    memories = remember(memories, answer(known, today));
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
  const once = remember([], answer(true, 100));
  expect(remember(once, answer(true, 100))).toEqual(once);
  expect(mergeMemories(once, remember(once, answer(true, 101)), 101)).toMatchObject([{ step: 2 }]);
});

test('practice under a clock that was years ahead neither freezes a word nor wins a merge', () => {
  const ahead = remember([], answer(true, 2000));
  expect(standingOf(ahead[0], 100)).toBe('due');
  const since = remember(ahead, answer(true, 100));
  expect(since).toEqual([{ wordId: 'w', step: 2, due: 103, day: 100 }]);
  expect(mergeMemories(since, ahead, 101)).toEqual(since);
  expect(mergeMemories(ahead, since, 101)).toEqual(since);
});

test('a word returns after three others: to be guessed again if it was lost, else to be written', () => {
  const queue = Array.from('abcde', (wordId) => ({ theme: 't', wordId }));
  const left = (typed) =>
    wordsLeft({ round: after(roundOf('Uhu'), typed), source: { theme: 't', wordId: '!' }, queue })
      .map(({ wordId, write }) => (write ? 'W' : wordId))
      .join('');
  expect([letters('x'), [help('give-up')], letters('xyuh')].map(left)).toEqual([
    '!abcde',
    'abc!de',
    'abcWde',
  ]);
});

function moveOn(pack, run) {
  const deal = dealInOrder(pack, run);
  return deal ? ASSIGNMENT.begin(run, deal) : ASSIGNMENT.end(run);
}

test('in any order each word is played once, and its outcome reaches the teacher', () => {
  const assignment = readAssignment(
    writeAssignment({ theme: themeOf(['Ei', 'Uhu', 'Aal']), terms: { limit: 6 } }),
  );
  const pack = packOf(assignment.theme);
  const typed = { Ei: 'ei', Uhu: 'xyuh', Aal: 'bcdefg' };
  fc.assert(
    fc.property(fc.nat(), fc.string({ maxLength: 40 }), (number, name) => {
      const id = String(number);
      let run = startRun(pack, assignment.terms, id);
      while (run.round)
        run = moveOn(pack, {
          ...run,
          round: after(run.round, letters(typed[run.round.puzzle.word])),
        });
      const link = writeResult(assignment, { id, name, outcomes: outcomesOf(pack, run) });
      const [{ results }] = enterResults(undefined, [readResult(link)]);
      const outcomes = [
        [true, 0],
        [true, 2],
        [false, 6],
      ].map(([won, misses]) => ({ won, misses, hinted: false }));
      expect(results).toMatchObject([{ name, outcomes }]);
    }),
    SEEDED,
  );
});

test('what the children wrote reaches the markbook, the commonest mistake first', () => {
  const link = writeAssignment({
    theme: themeOf(['Fahrrad', 'Bär']),
    terms: { limit: 6, play: 'write' },
  });
  const assignment = readAssignment(link);
  const pack = packOf(assignment.theme);
  const results = ['fahrrad', 'Farrad', 'Fahrrad', ' Farrad', ''].map((first, at) => {
    let run = startRun(pack, assignment.terms, `p${at}`);
    while (run.round) {
      const { word } = run.round.puzzle;
      run = moveOn(pack, { ...run, round: tries(run.round, word === 'Bär' ? word : first, word) });
    }
    return readResult(
      writeResult(assignment, { id: run.id, name: 'Mia', outcomes: outcomesOf(pack, run) }),
    );
  });
  const [book] = enterResults(undefined, results);
  expect(book.writing).toBe(true);
  expect(
    hardestFirst(book).map((marks) => [marks.entry.word, marks.lost, spellingsOf(marks)]),
  ).toEqual([
    [
      'Fahrrad',
      4,
      [
        ['Farrad', 2],
        ['fahrrad', 1],
        ['', 1],
      ],
    ],
    ['Bär', 0, []],
  ]);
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
    wordId: word,
    spelling: word,
    won,
    misses,
  }));
  expect(statisticsOf(mergeResults(results.slice(0, 3), results.slice(2)), 4)).toMatchObject({
    games: 4,
    wins: 3,

    byMisses: [2, 0, 0, 0, 0, 0, 0, 0, 1],
    found: [{ length: 2 }],
    hardest: [{ latest: { wordId: 'c' } }, { latest: { wordId: 'b' } }],
  });
  const ahead = { ...results[2], at: 1e12 };
  expect(statisticsOf([...results, ahead], 4).hardest[0].latest.at).not.toBe(ahead.at);
});
