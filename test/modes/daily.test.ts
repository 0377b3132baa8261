import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';

import { seal, unseal } from '../../src/formats/saves/save.ts';
import {
  mergeAttempts,
  NOT_TRIED,
  playDaily,
  totalMisses,
  roundIn,
} from '../../src/modes/daily/rules/attempt.ts';
import { streakOf } from '../../src/modes/daily/rules/days.ts';
import { puzzleOn, readPuzzle } from '../../src/modes/daily/rules/puzzle.ts';
import { DAY_SAVE } from '../../src/modes/daily/save.ts';
import { dayOf, isoOf, parseDay } from '../../src/rules/days.ts';
import { hashOf } from '../../src/rules/hash.ts';

import { puzzleFor, refusalOf } from '../../src/rules/round/secret.ts';
import { viewOf } from '../../src/rules/round/view.ts';
import { fullKeyboard } from '../../src/rules/words/alphabet.ts';
import fc from 'fast-check';
import { help, letters, SEEDED } from '../rules/helpers.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['de', 3963685425],
  ['en', 2454780431],
  ['es', 2447424449],
  ['fr', 2793397097],
  ['it', 1985953668],
  ['pt', 185274947],
])(
  'the %s list of single words, for the days that were played with it, is as released',
  (language, hash) => {
    const words = readFileSync(`src/themes/${language}/daily.txt`, 'utf8')
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(' ').slice(2).join(' '));
    // Any change to the list would change the word of some date.
    expect(hashOf(words.join('\n'))).toBe(hash);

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

const on = (statuses) => (day) => statuses[day] && { ...NOT_TRIED, status: statuses[day] };

test('the streak holds while today is open or yesterday unfinished, and ends with a loss or a gap', () => {
  const statuses = { 5: 'won', 7: 'won', 8: 'won' };
  expect([8, 9, 10].map((today) => streakOf(on(statuses), today))).toEqual([2, 2, 0]);
  expect([10, 11].map((today) => streakOf(on({ ...statuses, 9: 'playing' }), today))).toEqual([
    2, 0,
  ]);
  expect(streakOf(on({ ...statuses, 9: 'lost' }), 9)).toBe(0);
});

test('a restore finishes an open day, and gives no second try at a lost one', () => {
  const [mine, theirs] = [on({ 1: 'lost', 2: 'playing' }), on({ 1: 'won', 2: 'won' })];
  expect([1, 2].map((day) => mergeAttempts(mine(day), theirs(day)).status)).toEqual([
    'lost',
    'won',
  ]);
});

test('the first puzzle of the list falls on a Monday', () => {
  expect(puzzleOn([1, 2, 3, 4, 5, 6, 7], parseDay('2027-01-04'))).toBe(1);
});

const NEW = {
  puzzle: readPuzzle('Things with a …\thorn/horns\tmotorbike\tunicorn\tAfrica\tship\tbull', 'en'),
  attempt: NOT_TRIED,
};
const NEXT = { type: 'next' };
const name = (text) => ({ type: 'name', text });
const play = (game, ...actions) =>
  actions.flat().reduce((state, action) => playDaily(state, action)[0], game);
const FIVE = [
  letters('mtrbk'),
  NEXT,
  letters('unicor'),
  NEXT,
  letters('afric'),
  NEXT,
  letters('ship'),
  NEXT,
  letters('bul'),
].flat();

test('the first word starts with its vowels, which cost nothing', () => {
  expect(
    viewOf(roundIn(NEW), 'capitals')
      .slots.map(({ text }) => text || '_')
      .join(''),
  ).toBe('_O_O__I_E');
  expect(totalMisses(play(NEW, letters('au')))).toBe(0);
});

test('the words share their misses, and the ninth loses', () => {
  const eight = play(NEW, letters('qxzjmtrbk'), NEXT, letters('qxz'), help('reveal'));
  expect(eight.attempt).toMatchObject({ status: 'playing', misses: 8 });
  expect(
    [play(eight, letters('j')), play(eight, name('wheels'))].map(({ attempt }) => attempt.status),
  ).toEqual(['lost', 'lost']);
});

test('a right link gives two misses back, and a wrong one costs one, once', () => {
  const wrong = play(NEW, letters('qx'), name('wheels'), name(' Wheels'), name(' '));
  expect(totalMisses(wrong)).toBe(3);
  for (const text of ['HORNS', 'a horn', 'things with horns!'])
    expect(play(wrong, name(text), name(text)).attempt).toMatchObject({
      misses: 1,
      named: { at: 0 },
    });
  expect(play(wrong, name('horn wheel tail')).attempt.named).toBeUndefined();
});

test('five words and the link solve the puzzle, and an unnamed link is the sixth word', () => {
  expect(play(NEW, name('horn'), FIVE).attempt.status).toBe('won');
  expect(play(NEW, FIVE, name('horn')).attempt).toMatchObject({ status: 'won', named: { at: 4 } });
  const sixth = play(NEW, FIVE, NEXT, name('horn'));
  expect([sixth, play(sixth, letters('horn'))].map(({ attempt }) => attempt.status)).toEqual([
    'playing',
    'won',
  ]);
});

test('whatever is played, the misses stay within the limit and the day can be saved', () => {
  const moves = [
    ...letters('mtrbkunicoafshplqx'),
    NEXT,
    NEXT,
    name('horn'),
    name('tail'),
    help('reveal'),
    help('solve'),
    { type: 'submit' },
    { type: 'cancel' },
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...moves), { size: 'large', maxLength: 80 }),
      (actions) => {
        const { attempt } = play(NEW, actions);
        expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]).toContain(attempt.misses ?? 0);
        expect(attempt.status === 'lost').toBe(attempt.misses === 9);
        expect(unseal(DAY_SAVE, seal(DAY_SAVE, attempt)).data).toEqual(attempt);
      },
    ),
    SEEDED,
  );
});
