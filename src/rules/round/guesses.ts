import { spelling, type Round } from './round.ts';

export interface Guess {
  key: string;
  hit: boolean;
}

/** The keys that were tried, in order. */
export function guessesIn(round: Round): Guess[] {
  return round.tried.map((key) => ({ key, hit: spelling(round).needed.includes(key) }));
}
