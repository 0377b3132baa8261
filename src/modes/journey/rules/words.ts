import { hashOf } from '../../../rules/hash.ts';
import { pick, type Random } from '../../../rules/random.ts';
import { type Entry, isForChildren } from '../../../rules/words/entry.ts';
import type { StagePlan } from './route.ts';

export const WORDS = 5;

/** Each word of a stage is drawn from so many of about its par. */
const BAND = 6;

/** How many of a theme's words a stage draws from. */
export const WINDOW = WORDS * BAND;

/** A shorter word is won or lost by luck. */
const LONG_ENOUGH = 5;
/** Up to this stage there are no shorter ones, as far as the theme allows. */
const LAST_EARLY_STAGE = 6;

/** Up to this stage the words are those that a child of eleven knows. */
const LAST_CHILDRENS_STAGE = 13;

/**
 * The words that a stage may draw, the gentlest first. Where too few are long enough, the next longest fill them up. */
export function drawable(all: readonly StageWord[], stage: number): StageWord[] {
  const childrens = all.filter(isForChildren);
  const cards = stage <= LAST_CHILDRENS_STAGE && childrens.length >= WINDOW ? childrens : all;
  // The hash mixes the topics among words of one par.
  const byPar = cards.toSorted((a, b) => a.par - b.par || hashOf(a.id) - hashOf(b.id));
  if (stage > LAST_EARLY_STAGE) return byPar;
  const length = ({ word }: StageWord) => Math.min(word.length, LONG_ENOUGH);
  const long = cards.filter((card) => length(card) === LONG_ENOUGH).length;
  const kept = byPar.toSorted((a, b) => length(b) - length(a)).slice(0, Math.max(long, WINDOW));
  return byPar.filter((card) => kept.includes(card));
}

export interface StageWord extends Entry {
  par: number;
}

/** Five words of rising par. `weigh` says how welcome one is in its place. */
export function drawWords(
  cards: readonly StageWord[],
  { number, depth }: Pick<StagePlan, 'number' | 'depth'>,
  seed: Random,
  weigh: (card: StageWord, last: boolean) => number,
): StageWord[] {
  const all = drawable(cards, number);
  const start = Math.max(0, Math.min(depth, all.length - WINDOW));
  const near = all.slice(start, start + WINDOW);
  let random = seed;
  return Array.from({ length: WORDS }).flatMap((_, at) => {
    const band = near.slice(at * BAND, (at + 1) * BAND);
    const [card, next] = pick(random, band, (each) => weigh(each, at === WORDS - 1));
    random = next;
    return card ?? [];
  });
}
