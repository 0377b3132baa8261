/** One finished round. */
export interface Result {
  /** In milliseconds since 1970. */
  at: number;
  theme: string;
  /** The theme's name and the word's spelling at the time. */
  name: string;
  word: string;
  spelling: string;
  won: boolean;
  misses: number;
}

export interface Tally {
  /** The latest of its results. */
  latest: Result;
  games: number;
  wins: number;
  misses: number;
}

export interface Statistics {
  games: number;
  wins: number;
  /** Rounds won in a row, in any mode. */
  streak: number;
  longest: number;
  /** The rounds won with no miss, one miss and so on. */
  byMisses: number[];
  themes: Tally[];
  hardest: Tally[];
}

export function mergeResults(mine: readonly Result[], theirs: readonly Result[]): Result[] {
  return [
    ...new Map(
      [...theirs, ...mine].map((result) => [`${result.at} ${result.word}`, result]),
    ).values(),
  ];
}

function tallyBy(results: readonly Result[], keyOf: (result: Result) => string): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const latest of results) {
    const { games = 0, wins = 0, misses = 0 } = tallies.get(keyOf(latest)) ?? {};
    tallies.set(keyOf(latest), {
      latest,
      games: games + 1,
      wins: wins + Number(latest.won),
      misses: misses + latest.misses,
    });
  }
  return [...tallies.values()];
}

export function statisticsOf(unsorted: readonly Result[]): Statistics {
  const results = unsorted.toSorted((a, b) => a.at - b.at);
  const byMisses = [0, 0, 0, 0, 0, 0];
  let [streak, longest, wins] = [0, 0, 0];
  for (const { won, misses } of results) {
    streak = won ? streak + 1 : 0;
    longest = Math.max(longest, streak);
    wins += Number(won);
    if (won) byMisses[misses] = (byMisses[misses] ?? 0) + 1;
  }
  // A loss weighs as much as six misses, and learning a word makes it lighter.
  const trouble = (tally: Tally) => (6 * (tally.games - tally.wins) + tally.misses) / tally.games;
  const words = tallyBy(results, ({ theme, word }) => `${theme} ${word}`);
  return {
    games: results.length,
    wins,
    streak,
    longest,
    byMisses: Array.from(byMisses, (count) => count ?? 0),
    themes: tallyBy(results, ({ theme }) => theme).sort((a, b) => b.games - a.games),
    hardest: words
      .filter((tally) => trouble(tally) >= 3)
      .sort((a, b) => trouble(b) - trouble(a))
      .slice(0, 10),
  };
}
