import { baseLanguage } from '../../../languages/index.ts';
import type { STRENGTHS } from '../../../rules/computer/player.ts';
import { isUnderway } from '../../../rules/game/mode.ts';
import { lacking, mergeLists } from '../../../rules/records.ts';
import type { Round } from '../../../rules/round/round.ts';
import type { Presets } from '../../../rules/words/editing.ts';
import type { WordRef } from '../../../rules/words/entry.ts';
import type { Difficulty } from '../../../rules/words/difficulty.ts';

export const [FEWEST_SIDES, MOST_SIDES] = [2, 6];
export const WORD_COUNTS = [3, 5, 10] as const;

/** A turn's seconds. Nil is no clock. */
export const CLOCKS = [0, 10, 20, 30] as const;

/** Who gives the words: a theme, the sides in turn, or someone who does not play. */
export const SOURCES = ['theme', 'sides', 'host'] as const;

export type Strength = keyof typeof STRENGTHS;

export interface Seat {
  /** Empty for the default. */
  name: string;
  computer: Strength | null;
}

/** What is chosen before a match. */
export interface Setup {
  seats: Seat[];
  source: (typeof SOURCES)[number];
  /** That of typed words. */
  language: string;
  words: (typeof WORD_COUNTS)[number];
  limit: number;
  seconds: (typeof CLOCKS)[number];
}

/** The word in play. Its theme is empty if it was typed. */
export interface WordInPlay {
  round: Round;
  theme: string;
  topic: string;
  /** The side whose turn it is, and its hits in this turn. */
  turn: number;
  hits: number;
  /** Seconds since the last guess. */
  waited: number;
  /** What each side has won on this word, which goes if the word is withdrawn. */
  points: number[];
  /** The time of the clock's latest second. */
  tickedAt?: number;
  /** Why the word is not a new one from the chosen theme. */
  remark?: 'themeGone' | 'repeats';
}

export interface Standing {
  /** The index of the word, which deciding words take beyond the last. */
  at: number;
  /** Without the points of the word in play. */
  scores: number[];
  /** Null until the word has been dealt or typed, and after the last. */
  play: WordInPlay | null;
  /** The sides that play a deciding word, if this is one. */
  deciders: number[] | null;
}

export interface Match extends Standing {
  id: string;
  /** When it was begun, in milliseconds since 1970. */
  began: number;
  setup: Setup;
  /** Those of its theme. */
  terms: Presets;
  /** The words that it has been dealt. */
  dealt: WordRef[];
  /** The words to deal from, as they were chosen at the start. */
  deck: { theme: string | null; language: string; level: Difficulty | 'any' };
  /** What undo goes back to, the latest last. */
  history: Standing[];
}

export function newMatch(
  { setup, deck, terms }: Pick<Match, 'setup' | 'deck' | 'terms'>,
  id: string,
  began: number,
): Match {
  return {
    id,
    began,
    setup,
    terms,
    dealt: [],
    deck,
    at: 0,
    scores: setup.seats.map(() => 0),
    play: null,
    deciders: null,
    history: [],
  };
}

/** Where the sides set the words, everyone sets equally often. */
export function wordCount({ words, source, seats }: Setup): number {
  return source === 'sides' ? Math.ceil(words / seats.length) * seats.length : words;
}

export const isOver = (match: Match): boolean =>
  match.at >= wordCount(match.setup) && !match.deciders;

export function setterOf({ setup, at, deciders }: Match): number | null {
  return setup.source === 'sides' && !deciders ? at % setup.seats.length : null;
}

/** Whether the next word is typed. The computer takes its word from the deck, and so does a tie of
 * setters, unless the deck is in another language than their words.
 */
export function isTyped(match: Match): boolean {
  if (match.deciders && match.setup.source === 'sides')
    return match.deck.language !== baseLanguage(match.setup.language);
  const setter = setterOf(match);
  return match.setup.source === 'host' || (setter !== null && !match.setup.seats[setter]?.computer);
}

/** The first side after this one that guesses at the word. */
export function sideAfter(match: Match, side: number): number {
  const { length } = match.setup.seats;
  const guesses = (each: number) => match.deciders?.includes(each) ?? each !== setterOf(match);
  return Array.from({ length }, (_, step) => (side + 1 + step) % length).find(guesses) ?? side;
}

export function totals({ scores, play }: Standing): number[] {
  return scores.map((score, side) => score + (play?.points[side] ?? 0));
}

/** Each side's place, from 1. Equal scores share one. */
export function places(match: Standing): number[] {
  return totals(match).map((score, _, all) => 1 + all.filter((other) => other > score).length);
}

export function leaders(match: Standing): number[] {
  return places(match).flatMap((place, side) => (place === 1 ? side : []));
}

const MOST_KEPT = 10;

const hasBegun = (match: Match): boolean =>
  match.at > 0 || match.history.length > 0 || totals(match).some(Boolean);

/**
 * The last ten games, with this one first. A new game takes the place of any that has had no move,
 * and only the game before it keeps its steps to undo, since they are large.
 */
export function withMatch(matches: readonly Match[], match: Match): Match[] {
  const others = lacking([match], matches);
  if (others.length < matches.length) return [match, ...others];
  const begun = others.filter(
    (each) => hasBegun(each) || isUnderway({ round: each.play?.round ?? null }),
  );
  return [match, ...begun.map((each, at) => (at === 0 ? each : { ...each, history: [] }))].slice(
    0,
    MOST_KEPT,
  );
}

/** Of two copies of one game, the one that has got further. */
export function mergeMatches(mine: readonly Match[], theirs: readonly Match[]): Match[] {
  const progress = ({ at, play }: Match) => 1000 * at + (play?.round.tried.length ?? -1);
  const [current, ...others] = mergeLists(mine, theirs, (a, b) =>
    progress(b) > progress(a) ? b : a,
  );
  return current ? [current, ...others.sort((a, b) => b.began - a.began)].slice(0, MOST_KEPT) : [];
}
