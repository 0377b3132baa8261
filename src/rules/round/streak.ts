import type { Deal, Game } from './deal.ts';
import { reduce, type Action, type RoundEvent } from './reducer.ts';
import { newRound, underway, untouched, type Terms } from './round.ts';

export interface StreakGame extends Game {
  streak: number;
  best: number;
}

/** Starts on a new word, unless that would be a way out of a round that has guesses. */
export function beginStreakRound(game: StreakGame | null, deal: Deal, terms: Terms): StreakGame {
  if (game && underway(game.round)) return game;
  const round = newRound(deal.puzzle, terms, deal.random);
  return { round, source: deal.source, streak: game?.streak ?? 0, best: game?.best ?? 0 };
}

/** A new limit applies at once to a round without guesses, and otherwise not at all. */
export function withLimit(game: StreakGame, limit: number): StreakGame {
  const { round } = game;
  return untouched(round) && round.limit !== limit ? { ...game, round: { ...round, limit } } : game;
}

export function playStreakRound(game: StreakGame, action: Action): [StreakGame, RoundEvent[]] {
  const [round, events] = reduce(game.round, action);
  if (round === game.round) return [game, events];
  const last = events.at(-1)?.type;
  const streak = last === 'lost' ? 0 : game.streak + (last === 'won' ? 1 : 0);
  return [{ ...game, round, streak, best: Math.max(game.best, streak) }, events];
}
