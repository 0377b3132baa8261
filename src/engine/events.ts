import type { Mode } from '../rules/game/mode.ts';
import type { DealtRound } from '../rules/round/deal.ts';
import { endsRound, type RoundEvent } from '../rules/round/reducer.ts';

import { recordResult } from '../stores/history/results.ts';

/** What the latest action did. `number` tells apart two turns with the same events. */
export interface Turn {
  number: number;
  events: RoundEvent[];
}

/** A word could not be dealt, for example because the device is offline. */
export interface DealFailure {
  error: unknown;
  retry: () => Promise<void>;
}

export interface TurnState {
  turn: Turn;
  failure: DealFailure | null;
}

export const NOT_BEGUN: TurnState = { turn: { number: 0, events: [] }, failure: null };

export function afterTurn({ turn }: TurnState, events: RoundEvent[]): TurnState {
  return { turn: { number: turn.number + 1, events }, failure: null };
}

export interface Report extends DealtRound, Pick<Mode<unknown>, 'counts' | 'gentle'> {
  events: RoundEvent[];
}

const listeners = new Set<(report: Report) => void>();

/** The listener is called once for each action, only in the tab where the action was made. */
export function onRoundEvents(listener: (report: Report) => void): void {
  listeners.add(listener);
}

export function reportEvents(report: Report): void {
  const counts = report.counts && report.round.kind !== 'little';
  for (const listener of listeners) listener({ ...report, counts });
  if (counts && endsRound(report.events)) recordResult(report);
}
