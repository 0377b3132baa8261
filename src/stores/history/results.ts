import { recording, RESULTS_SAVE } from '../../formats/saves/records.ts';
import { ORIGINAL_POOL } from '../../formats/saves/settings.ts';
import type { DealtRound } from '../../rules/round/deal.ts';
import { type FinishedRound, finishedRound } from '../../rules/finished.ts';
import { statisticsOf, type Statistics } from '../../rules/statistics.ts';
import { type Collection, collectionOf, type Snapshot } from '../storage/collection.ts';
import { send } from '../storage/outbox.ts';

/** The finished rounds, by month. */
export const months: Collection<FinishedRound[]> = collectionOf(RESULTS_SAVE);

export function recordResult({ round, source }: DealtRound): void {
  void send(...recording(finishedRound(round, source, Date.now())));
}

/** Null if the results could not be read. */
export function statisticsIn({ entries, complete }: Snapshot<FinishedRound[]>): Statistics | null {
  return complete ? statisticsOf([...entries.values()].flat(), Date.now(), ORIGINAL_POOL) : null;
}

export async function readStatistics(): Promise<Statistics | null> {
  return statisticsIn(await months.read());
}
