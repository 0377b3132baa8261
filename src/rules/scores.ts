export const TOP = 5;
export const MAX_NAME = 16;

export interface Score {
  /** The run that made it. */
  id: string;
  name: string;
  score: number;
}

/** The best of both, each run once as `table` has it. Of equal scores the one held longer leads. */
export function mergeScores(table: readonly Score[], others: readonly Score[]): Score[] {
  const all = [...table, ...others].filter(({ score }) => score > 0);
  const once = all.filter(
    (entry, index) =>
      all.findIndex(({ id, score }) => id === entry.id && score === entry.score) === index,
  );
  return once.sort((a, b) => b.score - a.score).slice(0, TOP);
}
