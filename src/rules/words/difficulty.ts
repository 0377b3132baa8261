export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type DifficultyCounts = Record<Difficulty, number>;

/**
 * A word with its rating. `par` is the number of misses that the medium computer player makes on
 * it.
 */
export type Rated<T> = T & { par: number; difficulty: Difficulty };

/** If `words` is a sample from `total` words, the counts are scaled up to estimate the whole list. */
export function countDifficulties(
  words: readonly { difficulty: Difficulty }[],
  total = words.length,
): DifficultyCounts {
  const count = (wanted: Difficulty) =>
    Math.round(
      (total * words.filter(({ difficulty }) => difficulty === wanted).length) /
        (words.length || 1),
    );
  return { easy: count('easy'), medium: count('medium'), hard: count('hard') };
}

/** A filter that leaves fewer words than this would deal the same ones over and over. */
const FEWEST = 5;

export function countOf(
  counts: readonly DifficultyCounts[],
  difficulties: readonly Difficulty[],
): number {
  return counts.reduce(
    (sum, each) => difficulties.reduce((all, difficulty) => all + each[difficulty], sum),
    0,
  );
}

/** The difficulties to deal from: the wanted one, and its neighbours where it has too few words. */
export function difficultiesFor(
  counts: readonly DifficultyCounts[],
  wanted: Difficulty | 'any',
): Difficulty[] {
  if (wanted === 'any') return [...DIFFICULTIES];
  const distance = (difficulty: Difficulty) =>
    Math.abs(DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(wanted));
  const nearest = DIFFICULTIES.toSorted((a, b) => distance(a) - distance(b));
  return nearest.filter((_, index) => countOf(counts, nearest.slice(0, index)) < FEWEST);
}
