import fc from 'fast-check';
import { expect, test } from 'vitest';
import { soundAlikes } from '../../src/languages/homophones.ts';
import { progressOn } from '../../src/modes/practice/rules/known.ts';
import { mergeTries, withTry } from '../../src/modes/practice/rules/tries.ts';
import { isForToday } from '../../src/modes/practice/rules/week.ts';
import { SEEDED } from '../rules/helpers.ts';

const tryOn = (day, more = {}, minute = 0) => ({
  wordId: 'w',
  day,
  at: day * 864e5 + minute * 6e4,
  ...more,
});

const readinessOf = (tries, today = 1, spelling = 'w') =>
  progressOn(spelling, { tries }, today).readiness;

test('a try is evidence only for the spelling that was asked, and only for a while', () => {
  const known = [tryOn(1, { spelling: 'cat' })];
  expect([readinessOf(known, 2, 'cat'), readinessOf(known, 2, 'necessary')]).toEqual([
    'known',
    'new',
  ]);
  expect(readinessOf([tryOn(1, { spelling: 'freind', written: 'friend' })], 2, 'friend')).toBe(
    'new',
  );
  expect(readinessOf(known, 300, 'cat')).toBe('faded');
});

test.each([
  ['fr', 'ils mangent', 'il mange'],
  ['fr', 'elle chantait', 'elles chantaient'],
  ['fr', 'mangé', 'manger'],
  ['en', "girls'", "girl's"],
])('in %s, %s sounds like %s', (language, word, other) => {
  expect(soundAlikes(word, language)).toContain(other);
  expect(soundAlikes(other, language)).toContain(word);
});

test.each(['bébé', 'cahier', 'hiver', 'ils aiment', 'ils prennent', 'liberté'])(
  '%s sounds like nothing else',
  (word) => {
    expect(soundAlikes(word, 'fr')).toEqual([]);
  },
);

test('a word that is right just after its correction is not yet known', () => {
  const missed = withTry([], tryOn(1, { written: 'x' }));
  expect(readinessOf(withTry(missed, tryOn(1, {}, 3)))).toBe('seen');
  expect(readinessOf(withTry(missed, tryOn(1, {}, 300)))).toBe('known');
});

test('whatever the child writes, every word comes on the first day and the eve, and a missed one the next day', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 2, maxLength: 12 }), (rights) => {
      const exam = rights.length;
      let tries = [];
      for (const [day, right] of rights.entries()) {
        const word = { tries, readiness: readinessOf(tries, day), standing: 'learning' };
        const asked = isForToday(word, day, exam);
        expect(asked || !(day === 0 || day === exam - 1 || word.readiness === 'missed')).toBe(true);
        if (asked) tries = withTry(tries, tryOn(day, right ? {} : { written: 'x' }));
        expect(mergeTries(tries, tries)).toEqual(tries);
      }
    }),
    SEEDED,
  );
});

test('words that sound alike are known in any variety of the language', () => {
  expect(soundAlikes('Their', 'en-GB')).toContain('there');
  expect(soundAlikes('because', 'en')).toEqual([]);
  expect(soundAlikes('their', 'sv')).toEqual([]);
});
