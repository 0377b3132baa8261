import type { Random } from '../random.ts';
import { answersOf } from '../words/answers.ts';
import { hasHint, type Content } from '../words/entry.ts';
import { keysOf, placesOf, type Place } from '../words/letters.ts';
import { hintOrSentence } from '../words/sentence.ts';

export const HELPS = ['hint', 'reveal', 'solve', 'give-up'] as const;
export type Help = (typeof HELPS)[number];

export const LIMITS = [6, 9, 13] as const;
export type Limit = (typeof LIMITS)[number];

/** The kinds of round: hangman, Write it, and hangman for little ones. */
export const PLAYS = ['guess', 'write', 'little'] as const;
export type Play = (typeof PLAYS)[number];

export type Status = 'playing' | 'won' | 'lost';

/** All that a round needs of its theme, so that it resumes even if the theme has changed. */
export interface Puzzle extends Content {
  language: string;
  hintLanguage?: string;
  /** The regional language tag, such as `pt-BR`, if the words are known to be from one country. */
  variety?: string;
  articles: boolean;
  keys: string[];
}

/** The rules that a mode sets for its rounds. */
export interface Terms {
  /** The number of misses at which the round is lost. */
  limit: number;
  helps: Help[];
}

/** The extra state of a round whose word is to be written. writing.ts has the rules. */
export interface Writing {
  /** Whether capital letters count when the answer is checked. */
  capitals: boolean;
  /** The characters that get tiles in addition to the puzzle's keys, such as é and the hyphen. */
  signs: string[];
  answer: string;
  /** The answers that were wrong, in order. */
  mistakes: string[];
  /** Whether the word shows, so that nothing can be written. */
  shown: boolean;
  /** Set if the word was shown before the first try. */
  seen?: boolean;
}

interface AnyRound extends Terms {
  puzzle: Puzzle;
  /** Keys used so far, in order. */
  tried: string[];
  /** Misses other than wrong letters, such as revealed letters and wrong tries at the whole word. */
  penalties: number;
  hinted: boolean;
  gaveUp: boolean;
  /** The letters put into the blanks while solving, else null. */
  draft: string[] | null;
  random: Random;
}

export interface GuessedRound extends AnyRound {
  kind: 'guess' | 'little';
  writing?: never;
}

export interface WrittenRound extends AnyRound {
  kind: 'write';
  writing: Writing;
}

export type Round = GuessedRound | WrittenRound;

/** Of several answers the first is the one to guess, and a sentence stands in for a missing hint. */
export function toGuess<C extends Content>(content: C, language: string): C {
  const [word = ''] = answersOf(content.word);
  const hint = hintOrSentence(content, language);
  return word === content.word && hint === content.hint ? content : { ...content, word, hint };
}

export function newRound(puzzle: Puzzle, { limit, helps }: Terms, random: Random): GuessedRound {
  const fresh = { tried: [], penalties: 0, hinted: false, gaveUp: false, draft: null };
  return {
    kind: 'guess',
    puzzle: toGuess(puzzle, puzzle.language),
    limit,
    helps,
    ...fresh,
    random,
  };
}

interface Spelling {
  places: Place[];
  /** The key of every place that has to be guessed, in order and with repeats. */
  needed: string[];
}

// Cached, since everything derived from a round needs the spelling, many times for each key press.
const known = new WeakMap<Puzzle, Spelling>();

export function spelling({ puzzle }: Round): Spelling {
  let found = known.get(puzzle);
  if (!found) {
    const { word, language, articles } = puzzle;
    const places = placesOf(word, language, articles);
    known.set(puzzle, (found = { places, needed: keysOf(places) }));
  }
  return found;
}

/** The key that each blank is waiting for, in order. */
export function blanks(round: Round): string[] {
  return spelling(round).needed.filter((key) => !round.tried.includes(key));
}

export function misses(round: Round): number {
  const { needed } = spelling(round);
  return round.penalties + round.tried.filter((key) => !needed.includes(key)).length;
}

export function status(round: Round): Status {
  if (round.gaveUp || misses(round) >= round.limit) return 'lost';
  return blanks(round).length === 0 ? 'won' : 'playing';
}

/** Whether there are guesses or a hint at stake, so that the round must not be swapped for another. */
export function underway(round: Round): boolean {
  const tookHint = round.hinted && round.helps.includes('hint');
  return status(round) === 'playing' && (round.tried.length + round.penalties > 0 || tookHint);
}

export function untouched(round: Round): boolean {
  return status(round) === 'playing' && !underway(round);
}

export function offers(round: Round, help: Help): boolean {
  if (!round.helps.includes(help) || status(round) !== 'playing') return false;
  if (help === 'hint') return hasHint(round.puzzle) && !round.hinted;
  // A revealed letter must never win or lose the round.
  if (help === 'reveal') return round.limit - misses(round) > 1 && new Set(blanks(round)).size > 1;
  return true;
}
