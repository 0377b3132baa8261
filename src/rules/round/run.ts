import type { Round } from './round.ts';

/** A scored game over several words. */
interface Run {
  round: Round;
  score: number;
  lives: number;
}

/** Once a run has begun, changing the theme must not be a way to skip a word. */
export function runHasBegun({ round, score, lives }: Run, fullLives: number): boolean {
  return round.tried.length > 0 || score > 0 || lives < fullLives;
}
