import { fits, patternOf, shownOf } from '../computer/pattern.ts';
import { isPlaying, isTooSoon, type Tick } from '../game/mode.ts';
import { isVowel } from '../words/letters.ts';
import { reduce, type Action, type RoundEvent, type Step } from './reducer.ts';
import { blanks, newRound, type Puzzle, type Round, status } from './round.ts';
import { type DealtRound, puzzleOf } from './deal.ts';
import { type Entry } from '../words/entry.ts';
import type { Twist } from './twist-kinds.ts';

/** With the clock twist, this many seconds without a guess cost a miss. */
export const SECONDS = 10;

/** The twist to play: costly vowels replace the clock if the player has switched the clock off. */
export const twistFor = (twist: Twist, clock: boolean): Twist =>
  twist === 'clock' && !clock ? 'vowels' : twist;

/** What a game keeps for a word with a twist. */
export interface Twisting {
  /** The words that a slippery word may turn into. */
  rivals: Entry[];
  /** Seconds since the last guess, against the clock. */
  waited: number;
  /** The time of the latest tick, in milliseconds since 1970. */
  tickedAt?: number;
}

/** Adds a miss that does not come from a wrong letter. */
function charge(round: Round, cause: 'vowel' | 'clock'): Step {
  const charged = { ...round, penalties: round.penalties + 1 };
  const events: RoundEvent[] = [{ type: 'charged', cause }];
  const outcome = status(charged);
  return outcome === 'playing'
    ? [charged, events]
    : [{ ...charged, draft: null }, [...events, { type: outcome }]];
}

function playCostlyVowels(round: Round, action: Action): Step {
  const [played, events] = reduce(round, action);
  const [first] = events;
  if (first?.type !== 'hit' || !isVowel(first.key)) return [played, events];
  const [charged, more] = charge(played, 'vowel');
  return [charged, [first, ...more]];
}

/**
 * The other words that match what a round shows. There are none once the hint shows, since it fits
 * only the current word.
 */
export function rivalsIn<T extends Entry>(round: Round, words: readonly T[]): T[] {
  const { puzzle } = round;
  const tried = new Set(round.tried);
  const shown = shownOf(patternOf(puzzle.word, puzzle), tried);
  // The characters that show from the start must match too, or a space could turn into a hyphen.
  const frame = (word: string) => word.replace(/\p{L}/gu, '_');
  return words.filter(
    ({ word }) =>
      !round.hinted &&
      word !== puzzle.word &&
      frame(word) === frame(puzzle.word) &&
      fits(patternOf(word, puzzle), { shown, tried }),
  );
}

/** With fewer rivals a slippery word would seldom get to dodge. */
const FEWEST_RIVALS = 5;

/** Whether a twist would change anything about a word, which is one of `among`. */
export function suitsTwist(
  twist: Twist | undefined,
  puzzle: Puzzle,
  among: readonly Entry[],
): boolean {
  const round = newRound(puzzle, { limit: 1, helps: [] }, 0);
  if (twist === 'vowels') return blanks(round).some(isVowel);
  return twist !== 'slippery' || rivalsIn(round, among).length >= FEWEST_RIVALS;
}

const succeeds = ([, events]: Step): boolean =>
  events.some(({ type }) => type === 'hit' || type === 'won');

/**
 * Plays a move. If the move would succeed but fails on a rival word, switches to that rival and
 * returns it too.
 */
function playSlippery(round: Round, action: Action, words: readonly Entry[]): [Step, Entry?] {
  const step = reduce(round, action);
  for (const rival of succeeds(step) ? rivalsIn(round, words) : []) {
    const slipped = reduce({ ...round, puzzle: puzzleOf(rival, round.puzzle) }, action);
    if (!succeeds(slipped)) return [slipped, rival];
  }
  return [step];
}

function tick<G extends DealtRound & Twisting>(before: G, second: Tick): [G, RoundEvent[]] {
  if (!isPlaying(before) || isTooSoon(second, before.tickedAt)) return [before, []];
  const game = { ...before, tickedAt: second.at };
  if (game.waited + 1 < SECONDS) return [{ ...game, waited: game.waited + 1 }, []];
  const [round, events] = charge(game.round, 'clock');
  return [{ ...game, round, waited: 0 }, events];
}

const GUESSES: RoundEvent['type'][] = ['hit', 'miss', 'revealed', 'drafted', 'wrong-word'];

/**
 * Plays a move or a clock tick in a round that may have a twist. An action that changes nothing
 * returns the same game object.
 */
export function playTwist<G extends DealtRound & Twisting>(
  game: G,
  twist: Twist | null,
  action: Action | Tick,
): [G, RoundEvent[]] {
  if (action.type === 'tick') return twist === 'clock' ? tick(game, action) : [game, []];
  const play = twist === 'vowels' ? playCostlyVowels : reduce;
  const [[round, events], slipped] =
    twist === 'slippery'
      ? playSlippery(game.round, action, game.rivals)
      : [play(game.round, action)];
  if (round === game.round) return [game, events];
  const waited = events.some(({ type }) => GUESSES.includes(type)) ? 0 : game.waited;
  if (!slipped) return [{ ...game, round, waited }, events];
  // The new word is no longer a rival. The old word is not added, since the move just played rules
  // it out.
  const rivals = game.rivals.filter(({ id }) => id !== slipped.id);
  return [
    { ...game, round, waited, rivals, source: { ...game.source, wordId: slipped.id } },
    [{ type: 'dodged' }, ...events],
  ];
}
