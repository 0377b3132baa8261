import type { Day } from '../../../rules/days.ts';
import { isFor, isMiss, type Try } from './tries.ts';

// Spaced review, which decides when the words of a long list come back.
/** Days until a word is due again, by how often in a row it was written right. */
const INTERVALS = [0, 1, 3, 7, 16, 35, 80];
const MASTERED = 4;

/** How well one word is known. */
export interface Memory {
  wordId: string;
  /** As in a try. */
  spelling?: string;
  step: number;
  due: Day;
  /** When it was last practised. */
  day: Day;
}

export type Standing = 'due' | 'new' | 'learning' | 'mastered';

/** Whether it was practised under a clock that was set ahead. Travelling west explains one day. */
const fromTheFuture = ({ day }: Memory, today: Day): boolean => day > today + 1;

export function remember(memories: readonly Memory[], tried: Try): Memory[] {
  const { wordId, spelling, day, seen } = tried;
  const before = memories.findLast((memory) => memory.wordId === wordId && isFor(spelling, memory));
  // Knowing a word before it is due proves little.
  if (!isMiss(tried) && before && standingOf(before, day) !== 'due') return [...memories];
  const risen = Math.min((before?.step ?? 0) + 1, INTERVALS.length - 1);
  // A word that was right only after a look comes again tomorrow.
  const step = isMiss(tried) ? 0 : seen ? 1 : risen;
  return [
    ...memories.filter((memory) => memory.wordId !== wordId),
    { wordId, spelling, step, due: day + (INTERVALS[step] ?? 0), day },
  ];
}

export function standingOf(memory: Memory | undefined, today: Day): Standing {
  if (!memory) return 'new';
  if (memory.due <= today || fromTheFuture(memory, today)) return 'due';
  return memory.step >= MASTERED ? 'mastered' : 'learning';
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
