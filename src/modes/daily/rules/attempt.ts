import { hashOf } from '../../../rules/hash.ts';
import { type AnyAction, step } from '../../../rules/round/plays.ts';
import type { RoundEvent } from '../../../rules/round/reducer.ts';
import {
  blanks,
  type Help,
  misses,
  newRound,
  type Round,
  type Status,
  status,
  untouched,
} from '../../../rules/round/round.ts';
import { characters, isVowel } from '../../../rules/words/letters.ts';
import { searchable } from '../../../rules/words/search.ts';
import { type DailyPuzzle, isNameOf, WORDS } from './puzzle.ts';

export const LIMIT = 9;
export const LINK_REFUND = 2;
/** A day that was played as a single word keeps the limit that it had. */
const SINGLE_LIMIT = 6;

export interface WordTry {
  tried: string;
  penalties: number;
  /** The wrong names for the link that were given at this word. */
  wrongNames: string[];
}

/** What is kept of a day: a few bytes, so that years of them stay small. */
export interface Attempt {
  /** Up to the word on screen. */
  words: WordTry[];
  draft?: string[];
  /** The last word that she had guessed at when she named the link, from 0, and the misses that it gave back. */
  named?: { at: number; refund: number };
  /** Set on a day that was played as a single word. */
  single?: { hinted: boolean };
  /** These two follow from the rest, and spare a calendar loading the puzzles. A single word's misses are not known. */
  status: Status;
  misses?: number;
}

export interface DailyGame {
  puzzle: DailyPuzzle;
  attempt: Attempt;
}

export type DailyAction = AnyAction | { type: 'next' } | { type: 'name'; text: string };

const NO_TRY: WordTry = { tried: '', penalties: 0, wrongNames: [] };
export const NOT_TRIED: Attempt = { words: [NO_TRY], status: 'playing' };

export const limitOf = ({ attempt }: DailyGame): number => (attempt.single ? SINGLE_LIMIT : LIMIT);
export const placeOf = ({ attempt }: DailyGame): number => attempt.words.length - 1;

/** A word as it stands, with no limit yet. */
export function wordAt({ puzzle: { words, link }, attempt }: DailyGame, at: number): Round {
  const [puzzle, { tried, penalties } = NO_TRY] = [words[at], attempt.words[at]];
  if (!puzzle) throw new Error('The puzzle has no such word.');
  const helps: Help[] = link ? ['reveal', 'solve'] : ['hint'];
  const fresh = newRound(puzzle, { limit: Infinity, helps }, hashOf(puzzle.word + tried));
  // No link can help with the first word, so its vowels are tried for free.
  const given = { ...fresh, tried: link && at === 0 ? puzzle.keys.filter(isVowel) : [] };
  return {
    ...given,
    tried: [...given.tried, ...characters(tried)],
    penalties: penalties - misses(given),
    hinted: attempt.single?.hinted ?? false,
  };
}

/** The misses made at each word so far, wrong names included. */
export const missesByWord = (game: DailyGame): number[] =>
  game.attempt.words.map(({ wrongNames }, at) => misses(wordAt(game, at)) + wrongNames.length);

export const totalMisses = (game: DailyGame): number =>
  missesByWord(game).reduce((sum, count) => sum + count, 0) - (game.attempt.named?.refund ?? 0);

/** The misses that count beside those of the word on screen. A refund can make them less than none. */
export const carried = (game: DailyGame): number =>
  totalMisses(game) - misses(wordAt(game, placeOf(game)));

export function roundIn(game: DailyGame): Round {
  return {
    ...wordAt(game, placeOf(game)),
    limit: limitOf(game) - carried(game),
    draft: game.attempt.draft ?? null,
  };
}

export const isSolved = (game: DailyGame, at: number): boolean =>
  at <= placeOf(game) && blanks(wordAt(game, at)).length === 0;

/** A link that is unnamed after five words is played as a sixth, and cannot be named any more. */
export const canName = (game: DailyGame): boolean =>
  game.attempt.status === 'playing' &&
  !game.attempt.named &&
  !game.attempt.single &&
  placeOf(game) < WORDS;

function changed(game: DailyGame, change: Partial<Attempt>): DailyGame {
  const next = { ...game, attempt: { ...game.attempt, ...change } };
  const outcome = status(roundIn(next));
  const last = next.attempt.named ? WORDS - 1 : game.puzzle.words.length - 1;
  const stands = outcome === 'won' && placeOf(next) < last ? 'playing' : outcome;
  return { ...next, attempt: { ...next.attempt, status: stands, misses: totalMisses(next) } };
}

function withTry(
  { attempt }: DailyGame,
  change: (before: WordTry) => Partial<WordTry>,
): Pick<Attempt, 'words'> {
  const last = attempt.words.at(-1) ?? NO_TRY;
  return { words: attempt.words.with(-1, { ...last, ...change(last) }) };
}

export const wrongNames = ({ attempt }: DailyGame): string[] =>
  attempt.words.flatMap((word) => word.wrongNames);

function name(game: DailyGame, text: string): [DailyGame, RoundEvent[]] {
  const { link } = game.puzzle;
  const isNew = ['', ...wrongNames(game)].every(
    (before) => searchable(before) !== searchable(text),
  );
  if (!link || !canName(game) || !isNew) return [game, []];
  const isRight = isNameOf(link, text, roundIn(game).puzzle.language);
  const next = changed(
    game,
    isRight
      ? {
          named: {
            at: Math.max(0, placeOf(game) - Number(untouched(roundIn(game)))),
            refund: Math.min(LINK_REFUND, totalMisses(game)),
          },
        }
      : {
          ...withTry(game, (before) => ({ wrongNames: [...before.wrongNames, text.trim()] })),
          draft: undefined,
        },
  );
  const events: RoundEvent[] = [isRight ? { type: 'linked' } : { type: 'charged', cause: 'link' }];
  const { status: outcome } = next.attempt;
  return [next, outcome === 'playing' ? events : [...events, { type: outcome }]];
}

export function playDaily(game: DailyGame, action: DailyAction): [DailyGame, RoundEvent[]] {
  const { attempt } = game;
  if (attempt.status !== 'playing') return [game, []];
  if (action.type === 'name') return name(game, action.text);
  const round = roundIn(game);
  if (action.type === 'next')
    return status(round) === 'won'
      ? [changed(game, { words: [...attempt.words, NO_TRY] }), [{ type: 'dealt', again: true }]]
      : [game, []];
  const [played, events] = step(round, action);
  if (played === round) return [game, events];
  const words = withTry(game, ({ tried, penalties }) => ({
    tried: tried + played.tried.slice(round.tried.length).join(''),
    penalties: penalties + played.penalties - round.penalties,
  }));
  const single = attempt.single && { hinted: played.hinted };
  return [changed(game, { ...words, draft: played.draft ?? undefined, single }), events];
}

/** Of two attempts at one day, a finished one counts first, then the one that has got further, and then one's own. */
export function mergeAttempts(mine: Attempt, theirs: Attempt): Attempt {
  if (mine.status !== 'playing') return mine;
  return theirs.status !== 'playing' || theirs.words.length > mine.words.length ? theirs : mine;
}
