import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { compare, entryFor, mergeAttempts, scored, streakOf } from '../../src/modes/daily/rules.ts';

import { dayOf, isoOf, parseDay } from '../../src/rules/days.ts';
import { hashOf } from '../../src/rules/hash.ts';

import { puzzleFor, refusalOf } from '../../src/rules/round/secret.ts';
import { fullKeyboard } from '../../src/rules/words/alphabet.ts';
import { roundOf } from '../rules/helpers.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['de', 3963685425],
  ['en', 2454780431],
  ['es', 2447424449],
  ['fr', 2793397097],
  ['it', 1985953668],
  ['pt', 185274947],
])(
  'the %s list is as released, playable, and repeats nothing for over two years',
  (language, hash) => {
    const words = readFileSync(`src/themes/${language}/daily.txt`, 'utf8')
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(' ').slice(2).join(' '));
    // Any change to the list would change the word of some date.
    expect(hashOf(words.join('\n'))).toBe(hash);
    expect(
      new Set(Array.from({ length: 800 }, (_, day) => entryFor(words, 20_800 + day))).size,
    ).toBe(800);
    const secrets = words.map((word) => ({ word, hint: '', language }));
    expect(secrets.filter(refusalOf)).toEqual([]);
    expect(new Set(secrets.flatMap((secret) => puzzleFor(secret).keys))).toEqual(
      new Set(fullKeyboard(language)),
    );
  },
);

test.each(['Pacific/Kiritimati', 'Europe/Berlin', 'America/Sao_Paulo', 'Pacific/Pago_Pago'])(
  'in %s every hour of a date is the same day',
  (zone) => {
    vi.stubEnv('TZ', zone);
    for (const date of ['2027-03-28', '2027-10-31', '2028-02-29']) {
      const days = ['00:00', '02:30', '12:00', '23:59'].map((time) =>
        isoOf(dayOf(new Date(`${date}T${time}`))),
      );
      expect(new Set(days)).toEqual(new Set([date]));
    }
  },
);

test('only a real date is a day', () => {
  expect(['1970-01-03', '2027-02-30', 'soon', ''].map(parseDay)).toEqual([
    2,
    undefined,
    undefined,
    undefined,
  ]);
});

const on = (statuses) => (day) =>
  statuses[day] && { tried: 'E', hinted: false, status: statuses[day] };

test('the streak holds while today is open, and ends with a loss or a gap', () => {
  const statuses = { 5: 'won', 7: 'won', 8: 'won' };
  expect([8, 9, 10].map((today) => streakOf(on(statuses), today))).toEqual([2, 2, 0]);
  expect(streakOf(on({ ...statuses, 9: 'lost' }), 9)).toBe(0);
});

test('the computer has six misses too, and the two are compared by their misses', () => {
  const play = (keys) => scored(Array.from(keys), roundOf('Ei'));
  const [flawless, slip, lost] = ['EI', 'EXI', 'ABCDFGEI'].map(play);
  expect(slip.map(({ hit }) => hit)).toEqual([true, false, true]);
  expect(lost).toHaveLength(6);
  const pairs = [
    [flawless, slip],
    [slip, slip],
    [slip, flawless],
    [slip, lost],
    [lost, lost],
    [lost, slip],
  ];
  expect(pairs.map(([mine, its]) => compare(mine, its))).toEqual([
    'ahead',
    'level',
    'behind',
    'ahead',
    'both-lost',
    'computer-only',
  ]);
});

test('a restore finishes an open day, and gives no second try at a lost one', () => {
  const [mine, theirs] = [on({ 1: 'lost', 2: 'playing' }), on({ 1: 'won', 2: 'won' })];
  expect([1, 2].map((day) => mergeAttempts(mine(day), theirs(day)).status)).toEqual([
    'lost',
    'won',
  ]);
});
