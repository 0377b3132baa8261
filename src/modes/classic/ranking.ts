import { mergeLists } from '../../rules/records.ts';
import { climbs, limitOf, type Run, runSoFar, type StoredClassic } from './score.ts';

const BEST_RUNS = 5;

export interface BestRun extends Pick<Run, 'id' | 'score' | 'wins'> {
  limit: number;
  at: number;
}

/** The best five for each limit, the best first. Of equal scores the earlier stays ahead. */
export function bestRuns(mine: readonly BestRun[], theirs: readonly BestRun[]): BestRun[] {
  const all = mergeLists(mine, theirs, (a, b) => (b.score > a.score ? b : a)).sort(
    (a, b) => b.score - a.score || a.at - b.at,
  );
  return all.filter(
    (run) => all.filter(({ limit }) => limit === run.limit).indexOf(run) < BEST_RUNS,
  );
}

/** The best runs with this one among them, if it is ranked and good enough. */
export function withRun(runs: readonly BestRun[], game: StoredClassic, at: number): BestRun[] {
  const { id, score, wins } = runSoFar(game);
  const { round, source } = game;
  return bestRuns(
    runs,
    round && score > 0 && climbs(source.choice)
      ? [{ id, score, wins, limit: limitOf(game), at }]
      : [],
  );
}

export interface Standing {
  /** The best five for the run's limit. */
  list: BestRun[];
  /** From 1, or 0 if the run is not in the list. */
  place: number;
  /** The best score of any other run, or 0. */
  toBeat: number;
}

export function standingOf(runs: readonly BestRun[], game: StoredClassic): Standing {
  const list = withRun(runs, game, Number.MAX_SAFE_INTEGER).filter(
    ({ limit }) => limit === limitOf(game),
  );
  return {
    list,
    place: list.findIndex(({ id }) => id === game.run.id) + 1,
    toBeat: list.find(({ id }) => id !== game.run.id)?.score ?? 0,
  };
}
