import type { Game } from './deal.ts';
import { reduce, type Action, type RoundEvent, type Step } from './reducer.ts';
import { solved, status, underway, untouched } from './round.ts';

export interface StreakGame extends Game {
  streak: number;
  best: number;
}

/** Starts on a new word, unless that would be a way out of a round that has guesses. */
export function beginStreakRound(game: StreakGame | null, dealt: Game): StreakGame {
  if (game && underway(game.round)) return game;
  return { ...dealt, streak: game?.streak ?? 0, best: game?.best ?? 0 };
}

/** A new limit applies at once to a round without guesses, and otherwise not at all. Writing has its own. */
export function withLimit(game: StreakGame, limit: number): StreakGame {
  const { round } = game;
  const applies = untouched(round) && !round.writing && round.limit !== limit;
  return applies ? { ...game, round: { ...round, limit } } : game;
}

/** The game after its round has taken a step. */
export function afterStep(game: StreakGame, [round, events]: Step): [StreakGame, RoundEvent[]] {
  if (round === game.round) return [game, events];
  const streak = status(round) === 'playing' ? game.streak : solved(round) ? game.streak + 1 : 0;
  return [{ ...game, round, streak, best: Math.max(game.best, streak) }, events];
}

export function playStreakRound(game: StreakGame, action: Action): [StreakGame, RoundEvent[]] {
  return afterStep(game, reduce(game.round, action));
}
