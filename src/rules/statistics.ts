import type { FinishedRound } from './finished.ts';
import { compareTimes } from './time.ts';

export interface Totals {
  /** The latest result for this theme or word. */
  latest: FinishedRound;
  games: number;
  wins: number;
  misses: number;
}

export interface Statistics {
  games: number;
  wins: number;
  /** The most words that were solved in a row, in any games. */
  longest: number;
  /** The rounds won with no miss, one miss and so on. */
  byMisses: number[];
  /** By theme, the different words that were solved, the latest first. The theme with the most comes first. */
  found: FinishedRound[][];
  hardest: Totals[];
}

function totalsBy(
  results: readonly FinishedRound[],
  keyOf: (result: FinishedRound) => string,
): Totals[] {
  const totals = new Map<string, Totals>();
  for (const latest of results) {
    const { games = 0, wins = 0, misses = 0 } = totals.get(keyOf(latest)) ?? {};
    totals.set(keyOf(latest), {
      latest,
      games: games + 1,
      wins: wins + Number(latest.won),
      misses: misses + latest.misses,
    });
  }
  return [...totals.values()];
}

/** The words of the theme `unpractised` are never among the hardest. */
export function statisticsOf(
  unsorted: readonly FinishedRound[],
  now: number,
  unpractised?: string,
): Statistics {
  const results = unsorted.toSorted((a, b) => compareTimes(a.at, b.at, now));
  const byMisses = [0, 0, 0, 0, 0, 0];
  let [wins, streak, longest] = [0, 0, 0];
  for (const { won, misses } of results) {
    streak = won ? streak + 1 : 0;
    longest = Math.max(longest, streak);
    wins += Number(won);
    if (won) byMisses[misses] = (byMisses[misses] ?? 0) + 1;
  }
  // A loss adds as much as six misses. This is an average, so later wins lower a word's difficulty.
  const difficulty = (totals: Totals) =>
    (6 * (totals.games - totals.wins) + totals.misses) / totals.games;
  const words = totalsBy(results, ({ theme, wordId }) => `${theme} ${wordId}`);
  const found = new Map<string, FinishedRound[]>();
  for (const { latest } of words
    .filter((each) => each.wins > 0)
    .sort((a, b) => b.latest.at - a.latest.at))
    if (!found.get(latest.theme)?.push(latest)) found.set(latest.theme, [latest]);
  return {
    games: results.length,
    wins,
    longest,
    byMisses: Array.from(byMisses, (count) => count ?? 0),
    found: [...found.values()].sort((a, b) => b.length - a.length),
    hardest: words
      .filter((totals) => difficulty(totals) >= 3 && totals.latest.theme !== unpractised)
      .sort((a, b) => difficulty(b) - difficulty(a))
      .slice(0, 10),
  };
}
