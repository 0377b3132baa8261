import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flightOf, throwConfetti } from '../../src/skins/confetti.ts';
import { SEEDED } from '../rules/helpers.ts';

test('70 scraps in six colours fall ever faster, and each is gone when its life is over', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const scraps = throwConfetti(seed);
      expect(scraps).toHaveLength(70);
      expect(new Set(scraps.map(({ colour }) => colour)).size).toBe(6);
      expect(scraps.filter(({ speed }) => speed < 3 || speed > 8)).toEqual([]);
      expect(scraps.filter(({ life }) => life < 70 || life > 150)).toEqual([]);
      const at = (frame) => flightOf(scraps[0], frame / 60);
      expect(at(60).y - at(30).y).toBeGreaterThan(at(30).y - at(0).y);
      expect(at(scraps[0].life - 1).opacity).toBeGreaterThan(0);
      expect(at(scraps[0].life + 1).opacity).toBe(0);
    }),
    SEEDED,
  );
});
