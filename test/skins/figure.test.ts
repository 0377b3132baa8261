import { expect, test } from 'vitest';
import { LIMITS } from '../../src/rules/round/round.ts';
import { PARTS, partsOf } from '../../src/skins/modern/figures/parts.ts';
import { moodOf } from '../../src/skins/figure.ts';
import { figureRows } from '../../src/skins/spectrum/parts.ts';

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

// The Journey and the end of a run have limits of their own.
test.each([...LIMITS, 3, 5, 7, 8])(
  'with %i misses each adds a part, and only the end completes him',
  (limit) => {
    const counts = states(limit).map((state) => partsOf(state).length);
    expect(new Set(counts).size).toBe(limit);
    expect(Math.max(...counts)).toBeLessThan(PARTS.length);
    const last = states(limit).at(-1);
    expect(partsOf(last)).toContain('right-arm');
    expect(figureRows(last)[8]).toBe(figureRows({ ...last, status: 'won' })[8]);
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
