import type { Status } from '../rules/round/round.ts';

/** All that a figure may know. It never learns the word or the mode. */
export interface Scene {
  figure: 'gallows' | 'balloons';
  status: Status;
  misses: number;
  limit: number;
  /** A new number for each hit, to react to; null if the latest move was none. */
  hit: number | null;
}

export type Mood = 'calm' | 'neutral' | 'worried' | 'startled' | 'dazed' | 'happy';

export function moodOf({ status, misses, limit }: Scene): Mood {
  if (status !== 'playing') return status === 'won' ? 'happy' : 'dazed';
  if (misses * 6 >= limit * 5) return 'startled';
  if (misses * 2 >= limit) return 'worried';
  return misses > 0 ? 'neutral' : 'calm';
}
