import { pick, type Random } from '../../../rules/random.ts';
import type { Entry } from '../../../rules/words/entry.ts';

export const WORDS = 5;

/** Each word of a stage is drawn from so many of about its par. */
const BAND = 4;

/** How many of a theme's words a stage draws from. */
export const WINDOW = WORDS * BAND;

export interface StageWord extends Entry {
  par: number;
}

/** Five words of rising par. `weigh` says how welcome one is in its place. */
export function drawWords(
  cards: readonly StageWord[],
  depth: number,
  seed: Random,
  weigh: (card: StageWord, last: boolean) => number,
): StageWord[] {
  const start = Math.max(0, Math.min(depth, cards.length - WINDOW));
  const drawable = cards.toSorted((a, b) => a.par - b.par).slice(start, start + WINDOW);
  let random = seed;
  return Array.from({ length: WORDS }).flatMap((_, at) => {
    const band = drawable.slice(at * BAND, (at + 1) * BAND);
    const [card, next] = pick(random, band, (each) => weigh(each, at === WORDS - 1));
    random = next;
    return card ?? [];
  });
}
