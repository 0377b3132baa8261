import type { Deal, Source } from './deal.ts';
import { reduce, type Action, type RoundEvent } from './reducer.ts';
import { newRound, status, underway, type Round, type Terms } from './round.ts';

export interface Classic {
  round: Round;
  source: Source;
  streak: number;
  best: number;
}

/** Starts on a new word, unless that would be a way out of a round that has guesses. */
export function begin(game: Classic | null, deal: Deal, terms: Terms): Classic {
  if (game && underway(game.round)) return game;
  const round = newRound(deal.puzzle, terms, deal.random);
  return { round, source: deal.source, streak: game?.streak ?? 0, best: game?.best ?? 0 };
}

/** A new limit applies at once to a round without guesses, and otherwise not at all. */
export function withLimit(game: Classic, limit: number): Classic {
  const { round } = game;
  const untouched = status(round) === 'playing' && !underway(round);
  return untouched && round.limit !== limit ? { ...game, round: { ...round, limit } } : game;
}

export function play(game: Classic, action: Action): [Classic, RoundEvent[]] {
  const [round, events] = reduce(game.round, action);
  if (round === game.round) return [game, events];
  const last = events.at(-1)?.type;
  const streak = last === 'lost' ? 0 : game.streak + (last === 'won' ? 1 : 0);
  return [{ ...game, round, streak, best: Math.max(game.best, streak) }, events];
}
