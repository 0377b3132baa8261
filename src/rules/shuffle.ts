import { fraction, type Random } from './random.ts';

export function shuffled<T>(items: readonly T[], seed: Random): T[] {
  let random = seed;
  const ranked = items.map((item) => ({ item, rank: ([, random] = fraction(random))[0] }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** `count` of the items, left in their order. */
export function someOf<T>(items: readonly T[], count: number, seed: Random): T[] {
  const drawn = new Set(shuffled(items, seed).slice(0, count));
  return items.filter((item) => drawn.has(item));
}
