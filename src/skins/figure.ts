import type { Hat } from '../rules/hats.ts';
import type { Status } from '../rules/round/round.ts';
import type { Scene } from '../rules/words/scenes.ts';

/** All that a figure may know. It never learns the word or the mode. */
export interface FigureState {
  /** Candles are only for a skin that says it has them. */
  figure: 'gallows' | 'balloons' | 'candles';
  scene: Scene;
  night: boolean;
  hat: Hat;
  /** A drawn figure, in the place of the skin's own. */
  drawing?: string;
  status: Status;
  misses: number;
  limit: number;
  /** A new number for each hit, to react to; null if the latest move was none. */
  hit: number | null;
  /** The words won in a run. The day wears on with them. */
  wins?: number;
  cheer?: Cheer;
}

/** What was special about a win. */
export type Cheer = 'close' | 'flawless' | 'run';

export function cheerFor(
  { status, misses, limit }: Pick<FigureState, 'status' | 'misses' | 'limit'>,
  wins: number,
): Cheer | undefined {
  if (status !== 'won') return undefined;
  if (wins > 0 && wins % 5 === 0) return 'run';
  return misses === 0 ? 'flawless' : misses === limit - 1 ? 'close' : undefined;
}

/** From 0 at the start of a run to 1 at nightfall. */
export const lateness = ({ wins = 0 }: Partial<FigureState>): number => Math.min(wins / 15, 1);

export type Mood = 'calm' | 'neutral' | 'worried' | 'startled' | 'dazed' | 'happy';

export function moodOf({ status, misses, limit }: FigureState): Mood {
  if (status !== 'playing') return status === 'won' ? 'happy' : 'dazed';
  if (misses * 6 >= limit * 5) return 'startled';
  if (misses * 2 >= limit) return 'worried';
  return misses > 0 ? 'neutral' : 'calm';
}

/** A figure can be drawn in two layers, so that the one with him in it moves alone. Without a layer it is drawn whole. */
export type Layered = FigureState & { layer?: 'still' | 'moving' };

export const AT_REST: FigureState = {
  figure: 'gallows',
  scene: 'farm',
  night: false,
  hat: 'straw',
  status: 'playing',
  misses: 0,
  limit: 6,
  hit: null,
};
