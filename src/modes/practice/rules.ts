import type { Day } from '../../rules/days.ts';
import type { Game } from '../../rules/round/deal.ts';
import { playRound, type Action, type RoundEvent } from '../../rules/round/reducer.ts';
import { misses, status, type Round } from '../../rules/round/round.ts';
import type { WordRef } from '../../rules/words/entry.ts';

/** Days until a word is due again, by how often in a row it was known. */
const INTERVALS = [0, 1, 3, 7, 16, 35, 80];
const MASTERED = 4;

const NEW_WORDS = 10;
const SESSION = 30;

/** A missed word returns after this many others. */
const GAP = 3;

/** How well one word is known. */
export interface Memory {
  wordId: string;
  step: number;
  due: Day;
  /** When it was last practised. */
  day: Day;
}

export type Standing = 'due' | 'new' | 'learning' | 'mastered';

export interface Practice extends Game {
  /** What follows this word. */
  queue: WordRef[];
  /** Whether a word without a hint has been shown or spoken yet. */
  introduced: boolean;
}

export interface Introduced {
  type: 'introduced';
}

export function playPractice(
  game: Practice,
  action: Action | Introduced,
): [Practice, RoundEvent[]] {
  return action.type === 'introduced'
    ? [{ ...game, introduced: true }, []]
    : playRound(game, action);
}

/** Whether it was practised under a clock that was set ahead. Travelling west explains one day. */
const fromTheFuture = ({ day }: Memory, today: Day): boolean => day > today + 1;

/** One slip of the finger is allowed, a revealed letter is not. */
export function knew(round: Round): boolean {
  return status(round) === 'won' && round.penalties === 0 && misses(round) <= 1;
}

export function remember(
  memories: readonly Memory[],
  wordId: string,
  known: boolean,
  today: Day,
): Memory[] {
  const before = memories.findLast((memory) => memory.wordId === wordId);
  // Knowing a word before it is due proves little.
  if (known && before && standingOf(before, today) !== 'due') return [...memories];
  const step = known ? Math.min((before?.step ?? 0) + 1, INTERVALS.length - 1) : 0;
  return [
    ...memories.filter((memory) => memory.wordId !== wordId),
    { wordId, step, due: today + (INTERVALS[step] ?? 0), day: today },
  ];
}

export function standingOf(memory: Memory | undefined, today: Day): Standing {
  if (!memory) return 'new';
  if (memory.due <= today || fromTheFuture(memory, today)) return 'due';
  return memory.step >= MASTERED ? 'mastered' : 'learning';
}

/** What is due, and then some new words. */
export function sessionOf<T extends { standing: Standing }>(words: readonly T[]): T[] {
  const having = (wanted: Standing) => words.filter(({ standing }) => standing === wanted);
  return [...having('due'), ...having('new').slice(0, NEW_WORDS)].slice(0, SESSION);
}

/** The words still to be asked, with this round's unless it was known. */
export function wordsLeft({ round, source: { theme, wordId }, queue }: Practice): WordRef[] {
  if (knew(round)) return queue;
  return queue.toSpliced(status(round) === 'playing' ? 0 : GAP, 0, { theme, wordId });
}

export function mergeMemories(
  mine: readonly Memory[],
  theirs: readonly Memory[],
  today: Day,
): Memory[] {
  const rank = (memory: Memory) => (fromTheFuture(memory, today) ? -1 : memory.day);
  const oldestFirst = [...theirs, ...mine].sort((a, b) => rank(a) - rank(b) || a.day - b.day);
  const latest = new Map(oldestFirst.map((memory) => [memory.wordId, memory]));
  return [...latest.values()].sort((a, b) => (a.wordId < b.wordId ? -1 : 1));
}
