import type { Random } from '../random.ts';
import { shuffled } from '../shuffle.ts';
import type { Place } from '../words/letters.ts';

const SHARE = 0.4;

/** Which places are left blank. The first letter stays, and so does the one before any gap. */
export function gapsIn(places: readonly Place[], seed: Random): Set<number> {
  const letters = [...places.keys()].filter((index) => places[index]?.key);
  const gaps = new Set<number>();
  for (const index of shuffled(letters.length > 1 ? letters.slice(1) : letters, seed))
    if (gaps.size < letters.length * SHARE && !gaps.has(index - 1) && !gaps.has(index + 1))
      gaps.add(index);
  return gaps;
}
