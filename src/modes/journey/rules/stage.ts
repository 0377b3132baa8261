import type { Tick } from '../../../rules/game/mode.ts';
import type { Random } from '../../../rules/random.ts';
import { puzzleOf, type DealtRound } from '../../../rules/round/deal.ts';
import { isWriting, type AnyAction } from '../../../rules/round/plays.ts';
import type { RoundEvent } from '../../../rules/round/reducer.ts';
import {
  blanks,
  misses,
  newRound,
  status,
  type Help,
  type Puzzle,
  type Round,
} from '../../../rules/round/round.ts';
import type { Twist } from '../../../rules/round/twist-kinds.ts';
import {
  playTwist,
  rivalsIn,
  suitsTwist,
  twistFor,
  type Twisting,
} from '../../../rules/round/twists.ts';
import { type Entry, entryOf } from '../../../rules/words/entry.ts';
import type { Summary } from '../../../rules/words/theme.ts';
import type { StagePlan, StageTerms } from './route.ts';
import { drawWords, WINDOW, WORDS, type StageWord } from './words.ts';

/** What a twist adds to a stage's par. */
const TWIST_PAR = 2;

/** A par of more than the limit and this could hardly be missed by anyone who clears the stage. */
const PAR_OVER_LIMIT = 3;

/** One try at a stage. The limit of its round is what the carried misses have left. */
export interface StageRun extends DealtRound, StageTerms, Twisting {
  words: StageWord[];
  /** The ids of the words that earlier tries have shown, the latest last. */
  recent: string[];
  /** The index of the word in play. */
  at: number;
  /** All misses on the earlier words, whether taken back or not. */
  earlierMisses: number;
  hintsUsed: number;
}

export type StageAction = Tick | { type: 'next'; clock: boolean };

function roundWith(
  puzzle: Puzzle,
  { limit, hints, initial }: Omit<StageTerms, 'twist'>,
  random: Random,
): Round {
  const helps: Help[] = hints > 0 ? ['hint', 'solve'] : ['solve'];
  const round = newRound(puzzle, { limit, helps }, random);
  return initial ? { ...round, tried: blanks(round).slice(0, 1) } : round;
}

function recentAfter({ recent, words, at, source }: StageRun): string[] {
  const shown = new Set([...words.slice(0, at + 1).map(({ id }) => id), source.wordId]);
  return [...recent.filter((id) => !shown.has(id)), ...shown].slice(-WINDOW);
}

/** Words that `earlier` tries have shown come again only when there are no others, the oldest first. */
export function beginStage(
  { limit, hints, twist, initial, ...plan }: StagePlan,
  theme: Pick<Summary, 'id' | 'name' | 'language' | 'articles' | 'keys'>,
  cards: readonly StageWord[],
  random: Random,
  earlier?: StageRun | null,
): StageRun {
  const roundOn = (card: Entry) =>
    roundWith(puzzleOf(card, theme), { limit, hints, initial }, random);
  const rivalsOf = (card: Entry) => (twist === 'slippery' ? rivalsIn(roundOn(card), cards) : []);
  const recent = earlier ? recentAfter(earlier) : [];
  const weigh = (card: StageWord, last: boolean) => {
    if (recent.includes(card.id)) return 1e-9 ** (recent.indexOf(card.id) + 1);
    if (!last || !twist) return 1;
    // Costly vowels also stand in for the clock.
    return suitsTwist(twist === 'clock' ? 'vowels' : twist, puzzleOf(card, theme), cards)
      ? 1
      : 1e-6;
  };
  const words = drawWords(cards, plan, random, weigh).map((card) => ({
    ...entryOf(card),
    par: card.par,
  }));
  const [first, last] = [words[0], words[WORDS - 1]];
  if (!first || !last) throw new Error('The theme has too few words for a stage.');
  return {
    round: roundOn(first),
    source: { theme: theme.id, name: theme.name, wordId: first.id, choice: '' },
    limit,
    hints,
    twist,
    initial,
    words,
    recent,
    at: 0,
    earlierMisses: 0,
    hintsUsed: 0,
    waited: 0,
    rivals: rivalsOf(last)
      .filter(({ id }) => !words.some((word) => word.id === id))
      .map(entryOf),
  };
}

export const carried = ({ limit, round }: StageRun): number => limit - round.limit;
const isLastWord = ({ at }: StageRun): boolean => at === WORDS - 1;
export const twistNow = (run: StageRun): Twist | null => (isLastWord(run) ? run.twist : null);
export const allMisses = (run: StageRun): number => run.earlierMisses + misses(run.round);

export function parOf({ words, twist, limit }: StageRun): number {
  const sum = words.reduce((all, { par }) => all + par, twist ? TWIST_PAR : 0);
  return Math.min(sum, limit + PAR_OVER_LIMIT);
}

/** How many misses the word just solved takes back. */
export function refund(run: StageRun): number {
  const own = misses(run.round);
  return Math.min(own === 0 ? 3 : 2, carried(run) + own);
}

export function stageStatus(run: StageRun): 'playing' | 'cleared' | 'failed' {
  if (status(run.round) === 'lost') return 'failed';
  return status(run.round) === 'won' && isLastWord(run) ? 'cleared' : 'playing';
}

function nextWord(run: StageRun, clock: boolean): StageRun {
  const { round, hints, hintsUsed, initial } = run;
  const word = run.words[run.at + 1];
  if (!word || status(round) !== 'won') return run;
  const terms = {
    limit: round.limit - misses(round) + refund(run),
    hints: hints - hintsUsed,
    initial,
  };
  return {
    ...run,
    round: roundWith(puzzleOf(word, round.puzzle), terms, round.random),
    source: { ...run.source, wordId: word.id },
    at: run.at + 1,
    earlierMisses: allMisses(run),
    twist: run.twist && run.at + 2 === WORDS ? twistFor(run.twist, clock) : run.twist,
  };
}

export function playStage(
  run: StageRun,
  action: AnyAction | StageAction,
): [StageRun, RoundEvent[]] {
  if (action.type === 'next') {
    const next = nextWord(run, action.clock);
    return [next, next === run ? [] : [{ type: 'dealt', again: true }]];
  }
  if (isWriting(action)) return [run, []];
  const [played, events] = playTwist(run, twistNow(run), action);
  const tookHint = played.round.hinted && !run.round.hinted;
  return [tookHint ? { ...played, hintsUsed: run.hintsUsed + 1 } : played, events];
}
