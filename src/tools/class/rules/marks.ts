import { dayOf, type Day } from '../../../rules/days.ts';
import { hashOf } from '../../../rules/hash.ts';
import {
  byId,
  type Changes,
  type Edited,
  lacking,
  mergeFields,
  mergeLists,
  withEdits,
} from '../../../rules/records.ts';
import { codeOf, type Outcome } from '../../../rules/round/outcome.ts';
import type { Entry } from '../../../rules/words/entry.ts';
import type { Theme } from '../../../rules/words/theme.ts';

/** One pupil's work on one assignment. */
export interface Result extends Edited {
  id: string;
  /** As the pupil gave it or the teacher corrected it. It shows while the result has no child. */
  name: string;
  /** The id of its child in the class. */
  child?: string;
  /** One for each word of the list. They never change. */
  outcomes: Outcome[];
}

/** An assignment as the teacher keeps it, with the results that have come in. */
export interface Markbook extends Edited {
  /** Its id is the assignment's. */
  theme: Theme;
  limit: number;
  /** Whether the words are written, not guessed. */
  writing?: boolean;
  day?: Day;
  /** The id of its class. */
  roster?: string;
  /** The route that pupils open; empty if the book was started by a result from elsewhere. */
  route: string;
  results: Result[];
  /** The ids of results that were removed, so that their links do not bring them back unasked. */
  removed: string[];
}

/** Tablets that were set up from one backup may have handed in different results under one `run`. */
export function resultIdOf(run: string, outcomes: readonly Outcome[]): string {
  return `${run}.${hashOf(outcomes.map(codeOf).join()).toString(36)}`;
}

/** An id begins with the time of its making, which serves where a book has no date. */
export function dayOfBook({ day, theme: { id } }: Markbook): Day | undefined {
  return (
    day ??
    (/^[m-z][a-z\d]{12}$/.test(id) ? dayOf(new Date(parseInt(id.slice(0, 8), 36))) : undefined)
  );
}

export const byDay = (a: Markbook, b: Markbook): number =>
  (dayOfBook(a) ?? 0) - (dayOfBook(b) ?? 0) || (a.theme.id < b.theme.id ? -1 : 1);

export const solvedBy = ({ outcomes }: Result): number => outcomes.filter(({ won }) => won).length;

/** Whether it came in several codes, and some of what was written is in one that has not been scanned. */
export const isIncomplete = ({ outcomes }: Result, { writing }: Markbook): boolean =>
  writing === true && outcomes.some(({ won, written }) => !won && written === undefined);

/** Two copies of one result. A code may hold only some of what was written. */
export function mergeResult(mine: Result, theirs: Result, now: number): Result {
  const outcomes = mine.outcomes.map((outcome, index) => ({
    ...theirs.outcomes[index],
    ...outcome,
  }));
  return { ...mergeFields(mine, theirs, ['name', 'child'], now), outcomes };
}

export function mergeBooks(mine: Markbook, theirs: Markbook, now: number): Markbook {
  const size = mine.theme.words.length;
  if (theirs.theme.words.length !== size) return mine;
  const results = mergeLists(mine.results, theirs.results, (a, b) => mergeResult(a, b, now));
  const there = byId(results);
  return {
    // A book that a result link started has no hints and no route, and gets them from a fuller copy.
    ...mergeFields(mine, theirs, ['theme', 'route', 'day', 'roster'], now),
    results,
    removed: [...new Set([...mine.removed, ...theirs.removed])].filter((id) => !there.has(id)),
  };
}

export type ResultChanges = Changes<Pick<Result, 'name' | 'child'>>;

export type BookOp =
  | { type: 'file'; changes: Changes<Pick<Markbook, 'day' | 'roster' | 'route'>> }
  | { type: 'edit'; id: string; changes: ResultChanges }
  | { type: 'remove'; id: string }
  | { type: 'restore'; at: number; result: Result };

export function changeBook(book: Markbook, op: BookOp, now: number): Markbook {
  const { results, removed } = book;
  switch (op.type) {
    case 'file':
      return withEdits<Markbook>(book, op.changes, now);
    case 'edit':
      return {
        ...book,
        results: results.map((each) =>
          each.id === op.id ? withEdits<Result>(each, op.changes, now) : each,
        ),
      };
    case 'remove':
      return {
        ...book,
        results: lacking([op], results),
        removed: [...new Set([...removed, op.id])],
      };
    case 'restore':
      return {
        ...book,
        results: results.toSpliced(op.at, 0, ...lacking(results, [op.result])),
        removed: removed.filter((id) => id !== op.result.id),
      };
  }
}

export interface Marks {
  entry: Entry;
  /** In the order of the results. */
  outcomes: Outcome[];
  lost: number;
  misses: number;
}

/** By how many lost the word, then by the misses it took. */
export function hardestFirst({ theme, results }: Markbook): Marks[] {
  const marks = theme.words.map((entry, index) => {
    const outcomes = results.flatMap((result) => result.outcomes[index] ?? []);
    const misses = outcomes.reduce((sum, outcome) => sum + outcome.misses, 0);
    return { entry, outcomes, misses, lost: outcomes.filter(({ won }) => !won).length };
  });
  return marks.sort((a, b) => b.lost - a.lost || b.misses - a.misses);
}

/** The wrong spellings of a word, each with how many wrote it, the commonest first. A pass is empty. */
export function spellingsOf({ outcomes }: Marks): [written: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { written } of outcomes)
    if (written !== undefined) counts.set(written, (counts.get(written) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** Up to ten words that gave someone trouble. */
export function hardestWords(book: Markbook): Entry[] {
  return hardestFirst(book)
    .filter(({ misses }) => misses > 0)
    .slice(0, 10)
    .map(({ entry }) => entry);
}
