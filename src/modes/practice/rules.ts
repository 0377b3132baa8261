import type { Day } from '../../rules/days.ts';
import type { Game } from '../../rules/round/deal.ts';
import type { Random } from '../../rules/random.ts';
import { playAnyRound, type AnyAction } from '../../rules/round/plays.ts';
import type { RoundEvent } from '../../rules/round/reducer.ts';
import { solved, status } from '../../rules/round/round.ts';
import { shuffled } from '../../rules/shuffle.ts';
import type { WordRef } from '../../rules/words/entry.ts';

/** Days until a word is due again, by how often in a row it was written right. */
const INTERVALS = [0, 1, 3, 7, 16, 35, 80];
const MASTERED = 4;

const NEW_WORDS = 10;
const SESSION = 30;

/** A word that is not done with returns after this many others. */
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

/** A word is first looked at and guessed, and from then on written. */
export interface Task extends WordRef {
  write?: boolean;
  /** Whether it has had a round in this session already. */
  again?: boolean;
}

export interface Practice extends Game {
  /** What follows this word. */
  queue: Task[];
  /** False while a new word is being looked at. */
  introduced: boolean;
}

export interface Introduced {
  type: 'introduced';
}

export function playPractice(
  game: Practice,
  action: AnyAction | Introduced,
): [Practice, RoundEvent[]] {
  return action.type === 'introduced'
    ? [{ ...game, introduced: true }, []]
    : playAnyRound(game, action);
}

/** Whether it was practised under a clock that was set ahead. Travelling west explains one day. */
const fromTheFuture = ({ day }: Memory, today: Day): boolean => day > today + 1;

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

/** What is due, and then some new words, each in an order of chance. */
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

/** The words still to be asked, with this round's unless it was written right at the first try. */
export function wordsLeft({ round, source: { theme, wordId }, queue }: Practice): Task[] {
  if (round.writing && solved(round)) return queue;
  const write = round.writing !== undefined || solved(round);
  const over = status(round) !== 'playing';
  return queue.toSpliced(over ? GAP : 0, 0, { theme, wordId, write, again: over || write });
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
