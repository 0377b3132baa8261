import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectedMisses, levelOf } from '../../src/rules/words/difficulty.ts';
import { countOf, LEVELS, levelsFor } from '../../src/rules/words/levels.ts';
import { SEEDED } from './helpers.ts';

test('the frequency player misses E, T, O, I and N before SAD shows', () => {
  // H and R come between S and D.
  expect(expectedMisses(['S', 'A', 'D'], 'en')).toBe(7);
});

test.each([
  ['JAZZ', 'en', 'hard'],
  ['TREE', 'en', 'easy'],
  ['PHOTOSYNTHESIS', 'en', 'easy'],
  ['AXT', 'de', 'hard'],
  ['PINSEL', 'de', 'medium'],
  ['ZEBRASTREIFEN', 'de', 'easy'],
])('%s in %s is %s', (word, language, level) => {
  expect(levelOf(Array.from(word), language)).toBe(level);
});

test('a filter takes in its neighbour only where it has too few words', () => {
  expect(levelsFor([{ easy: 9, medium: 9, hard: 5 }], 'hard')).toEqual(['hard']);
  expect(levelsFor([{ easy: 9, medium: 9, hard: 1 }], 'hard')).toEqual(['hard', 'medium']);
});

test('a filter never leaves the player without words', () => {
  const counts = fc.record({ easy: fc.nat(8), medium: fc.nat(8), hard: fc.nat(8) });
  fc.assert(
    fc.property(fc.array(counts), fc.constantFrom(...LEVELS), (all, level) => {
      const least = Math.min(5, countOf(all, LEVELS));
      expect(countOf(all, levelsFor(all, level))).toBeGreaterThanOrEqual(least);
    }),
    SEEDED,
  );
});
