import { fraction, type Random } from '../../../../rules/random.ts';
import type { Deal, WordSource } from '../../../../rules/round/deal.ts';
import { playRound } from '../../../../rules/round/plays.ts';
import type { Action, RoundEvent } from '../../../../rules/round/reducer.ts';
import { misses, newRound, spelling, status, type Round } from '../../../../rules/round/round.ts';

export const LIVES = 3;
export const GOES = 9;
export const BOXES = 5;
const BEST_BONUS = 30;

export interface WordWize {
  /** Names the run, so that its score enters the table once. */
  id: string;
  /** Its limit is the goes that the life had left when the word came. */
  round: Round;
  source: WordSource;
  score: number;
  /** None once the game is over, also by quitting. */
  lives: number;
  boxes: number;
  /** What the boxes paid for the word just solved, if they did. */
  bonus: number;
  /** Decides the bonuses, so that a reload cannot. */
  random: Random;
}

export function goesLeft({ round }: WordWize): number {
  return round.limit - misses(round);
}

export function wordLength({ round }: WordWize): number {
  return spelling(round).needed.length;
}

/** The next word of a run, or the first of a new one. */
export function begin(game: WordWize | null, { puzzle, source, random }: Deal): WordWize {
  const limit = game?.lives && status(game.round) !== 'lost' ? goesLeft(game) : GOES;
  const round = newRound(puzzle, { limit, helps: ['hint'] }, random);
  if (game?.lives) return { ...game, round, source, bonus: 0 };
  return {
    id: random.toString(36),
    round,
    source,
    score: 0,
    lives: LIVES,
    boxes: 0,
    bonus: 0,
    random,
  };
}

function complete(game: WordWize): WordWize {
  const score = game.score + wordLength(game);
  if (game.boxes + 1 < BOXES) return { ...game, score, boxes: game.boxes + 1 };
  const [share, random] = fraction(game.random);
  const bonus = 1 + Math.floor(share * BEST_BONUS);
  return { ...game, score: score + bonus, boxes: 0, bonus, random };
}

function follow(game: WordWize, event: RoundEvent): WordWize {
  if (event.type === 'hit') return { ...game, score: game.score + event.places };
  if (event.type === 'won') return complete(game);
  return event.type === 'lost' ? { ...game, lives: game.lives - 1, boxes: 0 } : game;
}

export interface Quit {
  type: 'quit';
}

export function play(game: WordWize, action: Action | Quit): [WordWize, RoundEvent[]] {
  const [played, events] = action.type === 'quit' ? [quit(game), []] : playRound(game, action);
  const next = events.reduce(follow, played);
  return [next, game.lives > 0 && next.lives === 0 ? [{ type: 'ended' }, ...events] : events];
}

export function quit(game: WordWize): WordWize {
  const round = { ...game.round, gaveUp: status(game.round) === 'playing' };
  return game.lives ? { ...game, round, lives: 0 } : game;
}
