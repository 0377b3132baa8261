import { hashOf } from '../hash.ts';
import type { Pack } from '../theme.ts';
import { puzzleOf } from './deal.ts';
import { misses, newRound, status, type Round } from './round.ts';

/** With more, the code for a result gets too dense to scan from a tablet. */
export const MAX_ASSIGNED = 100;
export const MAX_PUPIL_NAME = 40;

export interface Outcome {
  won: boolean;
  misses: number;
  hinted: boolean;
}

/** One pupil's way through an assignment. */
export interface Sitting {
  /** Tells pupils apart, whatever they call themselves. */
  id: string;
  name: string;
  /** Of the words before this round, in the order played. */
  outcomes: Outcome[];
  /** Null once every word is played. */
  round: Round | null;
}

/** Each pupil has an order of their own, so that a neighbour's tablet is no help. */
function orderOf({ cards }: Pack, id: string): number[] {
  const rank = (index: number) => hashOf(`${index} ${id} ${index}`);
  return [...cards.keys()].sort((a, b) => rank(a) - rank(b));
}

function roundAt(pack: Pack, limit: number, id: string, played: number): Round | null {
  const card = pack.cards[orderOf(pack, id)[played] ?? -1];
  if (!card) return null;
  const puzzle = puzzleOf(card, { ...pack.theme, keys: pack.keys });
  return newRound(puzzle, { limit, helps: card.hint ? ['hint'] : [] }, 0);
}

export function sit(pack: Pack, limit: number, id: string): Sitting {
  return { id, name: '', outcomes: [], round: roundAt(pack, limit, id, 0) };
}

export function moveOn(pack: Pack, sitting: Sitting): Sitting {
  const { round, id } = sitting;
  if (!round || status(round) === 'playing') return sitting;
  const outcomes = [
    ...sitting.outcomes,
    { won: status(round) === 'won', misses: misses(round), hinted: round.hinted },
  ];
  return { ...sitting, outcomes, round: roundAt(pack, round.limit, id, outcomes.length) };
}

/** A finished sitting's outcomes in the order of the list. */
export function outcomesOf(pack: Pack, { id, outcomes }: Sitting): Outcome[] {
  const order = orderOf(pack, id);
  return [...outcomes.entries()]
    .sort(([a], [b]) => (order[a] ?? 0) - (order[b] ?? 0))
    .map(([, outcome]) => outcome);
}
