import type { Day } from '../../../rules/days.ts';
import { isUnderway, type Mode, type Showing } from '../../../rules/game/mode.ts';
import type { Random } from '../../../rules/random.ts';
import { type Deal, NO_SOURCE } from '../../../rules/round/deal.ts';
import { outcomeOf } from '../../../rules/round/outcome.ts';
import { type AnyAction, playRound, roundFrom } from '../../../rules/round/plays.ts';
import type { RoundEvent } from '../../../rules/round/reducer.ts';
import { HELPS, status, untouched, type WrittenRound } from '../../../rules/round/round.ts';
import { shuffled } from '../../../rules/shuffle.ts';
import type { Presets } from '../../../rules/words/editing.ts';
import { sameRef, type WordRef } from '../../../rules/words/entry.ts';
import { isKnown, type WordProgress } from './known.ts';
import type { Standing } from './memory.ts';
import { isMiss, type Try } from './tries.ts';

const NEW_WORDS = 10;
/** The most words of a long list in one session or test. */
const SESSION = 30;
/** A word that is not done with returns after this many others. */
const GAP = 3;

/** Spaced review of a long list, a day's practice of a short one, or a test. */
export const SESSION_KINDS = ['deck', 'week', 'test'] as const;
export type SessionKind = (typeof SESSION_KINDS)[number];

export interface Task extends WordRef {
  /** Without it the word is first looked at and guessed. */
  write?: boolean;
  /** Whether it has had a round in this session already. */
  again?: boolean;
}

/** The first answer in one of the session's rounds. */
export interface FirstTry extends WordRef, Pick<Try, 'written' | 'seen'> {
  spelling: string;
}

export interface Practice extends Showing {
  terms: Presets;
  kind: SessionKind;
  /** When it was started. */
  day?: Day;
  /** What follows this word. */
  queue: Task[];
  /** Whether this word has had a round in this session already. */
  again?: boolean;
  /** False while a new word is being looked at. */
  introduced: boolean;
  results: FirstTry[];
}

export const NO_PRACTICE: Practice = {
  round: null,
  source: NO_SOURCE,
  terms: {},
  kind: 'deck',
  queue: [],
  introduced: true,
  results: [],
};

export interface Start {
  type: 'start';
  words: readonly Task[];
  kind: SessionKind;
  day: Day;
}

export type PracticeAction = AnyAction | { type: 'introduced' } | Start;

export interface PracticeDeal extends Deal, Pick<Practice, 'queue' | 'again'> {}

/** One review hands the words that it has begun to the next, and a word that has guesses is finished first. */
function start(game: Practice, { words, kind, day }: Start): Practice {
  const fresh = { ...NO_PRACTICE, kind, day };
  if (kind !== 'deck' || game.kind !== 'deck') return { ...fresh, queue: [...words] };
  const begun = wordsLeft(game).filter(({ again }) => again);
  const tasks = words.map(
    ({ theme, wordId, write }): Task =>
      begun.find((each) => sameRef(each, { theme, wordId })) ?? { theme, wordId, write },
  );
  const queue = [...new Set([...tasks, ...begun])];
  return isUnderway(game)
    ? {
        ...game,
        day,
        results: game.results.filter((word) => sameRef(word, game.source)),
        queue: queue.filter((word) => !sameRef(word, game.source)),
      }
    : { ...fresh, queue };
}

/** A first try is noted at once, so that leaving the word cannot take a mistake back. */
function withFirstTry(game: Practice, round: WrittenRound): Practice {
  const { source, results, again } = game;
  const { written } = outcomeOf(round);
  const result = {
    theme: source.theme,
    wordId: source.wordId,
    spelling: round.puzzle.word,
    ...(written !== undefined && { written }),
    ...((round.writing.seen ?? again) && { seen: true }),
  };
  return { ...game, results: [...results, result] };
}

function play(before: Practice, action: AnyAction): [Practice, RoundEvent[]] {
  const [played, events] = playRound(before, action);
  const { round } = played;
  if (round?.kind !== 'write' || untouched(round) || !before.round || !untouched(before.round))
    return [played, events];
  const game = withFirstTry(played, round);
  // A test goes straight on, with no mark or sound that would tell how the word went.
  return game.kind === 'test'
    ? [{ ...game, round: null }, [{ type: 'answered' }]]
    : [game, [{ type: 'answered' }, ...events]];
}

export const PRACTICE: Mode<Practice, PracticeAction, PracticeDeal> = {
  counts: false,
  gentle: true,
  move(game, action) {
    if (action.type === 'start') return [start(game, action), []];
    return action.type === 'introduced' ? [{ ...game, introduced: true }, []] : play(game, action);
  },
  begin(game, deal) {
    const { source, terms, queue, again } = deal;
    // The hint is the prompt, so it shows without being asked for.
    const round = roundFrom(
      deal,
      HELPS.filter((help) => help !== 'hint'),
    );
    const writes = round.kind === 'write';
    return {
      ...(game ?? NO_PRACTICE),
      round: { ...round, hinted: !writes },
      source,
      terms,
      queue,
      again,
      introduced: writes,
    };
  },
  end: (game) => ({ ...game, round: null, queue: [] }),
};

/** What is due, and then some new words, each in random order. */
export function sessionOf(
  words: readonly (WordRef & { standing: Standing })[],
  random: Random,
): Task[] {
  const having = (wanted: Standing) =>
    shuffled(
      words.filter(({ standing }) => standing === wanted),
      random,
    );
  return [...having('due'), ...having('new').slice(0, NEW_WORDS)]
    .slice(0, SESSION)
    .map(({ theme, wordId, standing }) => ({ theme, wordId, write: standing === 'due' }));
}

/** The words still to be asked, with this round's if that is to come again. */
export function wordsLeft({
  round,
  source: { theme, wordId },
  queue,
  kind,
  again,
}: Practice): Task[] {
  if (!round) return queue;
  const { won } = outcomeOf(round);
  const over = status(round) !== 'playing';
  // In a week's practice a missed word returns only once, or a hard day would never end.
  if (round.kind === 'write' && (won || (over && again && kind === 'week'))) return queue;
  const write = round.kind === 'write' || won;
  return queue.toSpliced(over ? GAP : 0, 0, { theme, wordId, write, again: over || again });
}

export interface SessionWord extends WordRef, WordProgress {
  /** Whether it is a word of another language, which cannot be written before it has been met. */
  foreign: boolean;
}

export function tasksFor(words: readonly SessionWord[], random: Random): Task[] {
  return shuffled(words, random).map(({ theme, wordId, foreign, standing }) => ({
    theme,
    wordId,
    write: !foreign || standing !== 'new',
  }));
}

/** A week's test has every word. That of a long list is a sample, of the words that have been met if there are any. */
export function testOf(words: readonly SessionWord[], kind: SessionKind, random: Random): Task[] {
  const met = words.filter(({ standing }) => standing !== 'new');
  const asked =
    kind === 'deck'
      ? shuffled(met.length > 0 ? met : words, random).slice(0, SESSION)
      : shuffled(words, random);
  return asked.map(({ theme, wordId }) => ({ theme, wordId, write: true }));
}

/** Whether a session can be continued from a list's screen. A review can at any time, and any other only on its day and list. */
export function canResume(
  game: Practice,
  kind: SessionKind,
  words: readonly WordRef[],
  today: Day,
): boolean {
  const left = wordsLeft(game);
  if (game.kind === 'deck') return kind === 'deck' && left.length > 0;
  return game.day === today && left.some((task) => words.some((word) => sameRef(word, task)));
}

export interface SessionSummary {
  /** The first answer to each word. */
  firsts: FirstTry[];
  /** The words that were still wrong when they were last asked. */
  missed: FirstTry[];
  /** The words that were right in the end, but do not count as known yet. */
  toShow: FirstTry[];
}

export function summaryOfSession(
  { results }: Practice,
  words: readonly SessionWord[],
): SessionSummary {
  const firsts = results.filter(
    (word, at) => results.findIndex((each) => sameRef(each, word)) === at,
  );
  const lasts = firsts.map((word) => results.findLast((each) => sameRef(each, word)) ?? word);
  const isUnknown = (word: FirstTry) => words.some((each) => sameRef(each, word) && !isKnown(each));
  return {
    firsts,
    missed: lasts.filter(isMiss),
    toShow: lasts.filter((word) => !isMiss(word) && isUnknown(word)),
  };
}
