import { fraction, type Random } from './random.ts';

export function shuffled<T>(items: readonly T[], seed: Random): T[] {
  let random = seed;
  const ranked = items.map((item) => ({ item, rank: ([, random] = fraction(random))[0] }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
