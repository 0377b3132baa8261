import type { Day } from '../days.ts';
import type { Source } from './deal.ts';
import { misses, status, type Round } from './round.ts';

/** Days until a word is due again, by how often in a row it was known. */
const INTERVALS = [0, 1, 3, 7, 16, 35, 80];
const MASTERED = 4;

const NEW_WORDS = 10;
const SESSION = 30;

/** A missed word returns after this many others. */
const GAP = 3;

/** How well one word is known. */
export interface Memory {
  word: string;
  step: number;
  due: Day;
  /** When it was last practised. */
  day: Day;
}

export type Standing = 'due' | 'new' | 'learning' | 'mastered';

export interface Item {
  theme: string;
  word: string;
}

export interface Practice {
  round: Round;
  source: Source;
  /** What follows this word. */
  queue: Item[];
  /** Whether a word without a hint has been shown or spoken yet. */
  introduced: boolean;
}

/** One slip of the finger is allowed, a revealed letter is not. */
export function knew(round: Round): boolean {
  return status(round) === 'won' && round.penalties === 0 && misses(round) <= 1;
}

export function remember(
  memories: readonly Memory[],
  word: string,
  known: boolean,
  today: Day,
): Memory[] {
  const before = memories.find((memory) => memory.word === word);
  // Knowing a word before it is due proves little.
  if (known && before && before.due > today) return [...memories];
  const step = known ? Math.min((before?.step ?? 0) + 1, INTERVALS.length - 1) : 0;
  return [
    ...memories.filter((memory) => memory !== before),
    { word, step, due: today + (INTERVALS[step] ?? 0), day: today },
  ];
}

export function standingOf(memory: Memory | undefined, today: Day): Standing {
  if (!memory) return 'new';
  if (memory.due <= today) return 'due';
  return memory.step >= MASTERED ? 'mastered' : 'learning';
}

/** What is due, and then some new words. */
export function sessionOf<T extends { standing: Standing }>(words: readonly T[]): T[] {
  const having = (wanted: Standing) => words.filter(({ standing }) => standing === wanted);
  return [...having('due'), ...having('new').slice(0, NEW_WORDS)].slice(0, SESSION);
}

export function queueAfter({ round, source: { theme, word }, queue }: Practice): Item[] {
  return knew(round) ? queue : queue.toSpliced(GAP, 0, { theme, word });
}

export function mergeMemories(mine: readonly Memory[], theirs: readonly Memory[]): Memory[] {
  const oldestFirst = [...theirs, ...mine].sort((a, b) => a.day - b.day);
  return [...new Map(oldestFirst.map((memory) => [memory.word, memory])).values()];
}
