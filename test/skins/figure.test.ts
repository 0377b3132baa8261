import { expect, test } from 'vitest';
import { LIMITS } from '../../src/rules/round/round.ts';
import { PARTS, partsOf } from '../../src/skins/modern/figures/parts.ts';
import { moodOf } from '../../src/skins/figure.ts';

const states = (limit) =>
  Array.from({ length: limit }, (_, misses) => ({ status: 'playing', misses, limit }));

test('six misses add head, torso, two arms and two legs', () => {
  const steps = [...states(6).map(partsOf), PARTS];
  expect(steps.slice(1).map((parts, miss) => parts[steps[miss].length])).toEqual([
    'head',
    'torso',
    'left-arm',
    'right-arm',
    'left-leg',
    'right-leg',
  ]);
});

// The Journey has limits of its own.
test.each([...LIMITS, 7, 8])(
  'with %i misses each adds a part, and only the end completes him',
  (limit) => {
    const counts = states(limit).map((state) => partsOf(state).length);
    expect(new Set(counts).size).toBe(limit);
    expect(Math.max(...counts)).toBeLessThan(PARTS.length);
    expect(partsOf({ status: 'won', misses: 0, limit })).toEqual(PARTS);
  },
);

test('the mood follows the share of misses', () => {
  const initials = (limit) =>
    states(limit)
      .map((state) => moodOf(state)[0])
      .join('');
  expect(LIMITS.map(initials)).toEqual(['cnnwws', 'cnnnnwwws', 'cnnnnnnwwwwss']);
});
