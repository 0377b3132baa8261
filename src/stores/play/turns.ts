import type { Game } from '../../rules/round/deal.ts';
import { endsRound, type RoundEvent } from '../../rules/round/reducer.ts';

import { recordResult } from './results.ts';

/** What the latest action did. The number tells two equal ones apart. */
export interface Turn {
  number: number;
  events: RoundEvent[];
}

/** A word could not be dealt, say for want of a network. */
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

type Listener = (events: RoundEvent[], game: Game, gentle: boolean) => void;
const listeners = new Set<Listener>();

/** Hears of every action once, in the tab where it was made. */
export function onRoundEvents(listener: Listener): void {
  listeners.add(listener);
}

export function reportEvents(events: RoundEvent[], game: Game, gentle = false): void {
  for (const listener of listeners) listener(events, game, gentle);
  if (endsRound(events)) recordResult(game);
}
