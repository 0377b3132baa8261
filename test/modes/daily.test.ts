import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { currentDay, entryFor, mergeAttempts, streakOf } from '../../src/modes/daily/rules.ts';
import { refusalOf } from '../../src/modes/duel/rules.ts';
import { dayOf, isoOf, parseDay } from '../../src/rules/days.ts';
import { hashOf } from '../../src/rules/hash.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['de', 3963685425],
  ['en', 2454780431],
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
    expect(words.filter((word) => refusalOf({ word, hint: '', language }))).toEqual([]);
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

test('a round that ran over midnight comes first', () => {
  expect(
    [on({ 8: 'playing' }), on({ 8: 'won' })].map((attempts) => currentDay(attempts, 9)),
  ).toEqual([8, 9]);
});

test('a restore finishes an open day, and gives no second try at a lost one', () => {
  const [mine, theirs] = [on({ 1: 'lost', 2: 'playing' }), on({ 1: 'won', 2: 'won' })];
  expect([1, 2].map((day) => mergeAttempts(mine(day), theirs(day)).status)).toEqual([
    'lost',
    'won',
  ]);
});
