import { dayOf, type Day } from '../../../rules/days.ts';
import { filledFrom, type Entry } from '../../../rules/words/entry.ts';
import type { Theme } from '../../../rules/words/theme.ts';
import type { WordResult } from './assignment.ts';

export interface Pupil {
  id: string;
  name: string;
  /** What it was called before a correction, so that an old link or backup undoes none. */
  formerNames?: string[];
  /** One for each word of the list. */
  outcomes: WordResult[];
}

/** An assignment as the teacher keeps it, with the results that have come in. */
export interface Markbook {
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
  pupils: Pupil[];
}

/** A result never changes, so one id with other outcomes is another pupil, on a copy of the same tablet. */
export function resultKey({ id, outcomes }: Pupil): string {
  return `${id} ${outcomes.map(({ won, misses, hinted }) => `${+won}${+hinted}${misses}`).join()}`;
}

export function renamed(pupil: Pupil, name: string): Pupil {
  return name === pupil.name
    ? pupil
    : { ...pupil, name, formerNames: [...(pupil.formerNames ?? []), pupil.name] };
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

export const solvedBy = ({ outcomes }: Pupil): number => outcomes.filter(({ won }) => won).length;

function withLatestName(mine: Pupil, theirs: Pupil): Pupil {
  const [myNames, theirNames] = [mine.formerNames ?? [], theirs.formerNames ?? []];
  if (theirNames.includes(mine.name) && theirNames.length > myNames.length) return theirs;
  return myNames.includes(theirs.name) ? mine : renamed(mine, theirs.name);
}

/** Two copies of one result. A code may hold only some of what was written. */
export function mergePupils(mine: Pupil, theirs: Pupil): Pupil {
  const outcomes = mine.outcomes.map((outcome, index) => ({
    ...theirs.outcomes[index],
    ...outcome,
  }));
  return { ...withLatestName(mine, theirs), outcomes };
}

/** A result that is already there counts once, however often it comes, and takes a corrected name. */
export function mergeBooks(mine: Markbook, theirs: Markbook): Markbook {
  const pupils = new Map(mine.pupils.map((pupil) => [resultKey(pupil), pupil]));
  for (const pupil of theirs.pupils) {
    const known = pupils.get(resultKey(pupil));
    if (pupil.outcomes.length === mine.theme.words.length)
      pupils.set(resultKey(pupil), known ? mergePupils(known, pupil) : pupil);
  }
  // A result link has no hints, so a book that it started gets them later.
  const words = mine.theme.words.map((entry, index) => {
    const twin = theirs.theme.words[index];
    return twin?.word === entry.word ? filledFrom(entry, twin) : entry;
  });
  return {
    ...theirs,
    ...mine,
    theme: { ...mine.theme, words },
    route: mine.route || theirs.route,
    pupils: [...pupils.values()],
  };
}

export interface Marks {
  entry: Entry;
  /** In the order of the pupils. */
  outcomes: WordResult[];
  lost: number;
  misses: number;
}

/** By how many lost the word, then by the misses it took. */
export function hardestFirst({ theme, pupils }: Markbook): Marks[] {
  const marks = theme.words.map((entry, index) => {
    const outcomes = pupils.flatMap((pupil) => pupil.outcomes[index] ?? []);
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

/** A second Mia is "Mia (2)". */
export function namesOf({ pupils }: Markbook): string[] {
  const counts = new Map<string, number>();
  return pupils.map(({ name }) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
