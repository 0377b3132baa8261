/** The whole state of the generator (Mulberry32), so that it can be saved with a game. */
export type Random = number;

/** A number from 0 up to but not including 1, and the generator that follows. */
export function fraction(random: Random): [number, Random] {
  const next = (random + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(next ^ (next >>> 15), next | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return [((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32, next];
}

/** One of the items, each as likely as its weight; nothing if no item has any weight. */
export function pick<T>(
  random: Random,
  items: readonly T[],
  weigh: (item: T) => number = () => 1,
): [T | undefined, Random] {
  const [share, next] = fraction(random);
  let rest = share * items.reduce((sum, item) => sum + weigh(item), 0);
  return [items.find((item) => (rest -= weigh(item)) < 0), next];
}
