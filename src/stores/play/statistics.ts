import { statisticsOf, type Statistics } from '../../rules/statistics.ts';
import { readResults } from './results.ts';

/** Null if the results cannot be read. */
export async function readStatistics(): Promise<Statistics | null> {
  const results = await readResults();
  return results && statisticsOf(results, Date.now());
}
