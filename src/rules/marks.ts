import type { Outcome } from './hangman/assignment.ts';
import type { Entry, Theme } from './theme.ts';

export interface Pupil {
  id: string;
  name: string;
  /** One for each word of the list. */
  outcomes: Outcome[];
}

/** An assignment as the teacher keeps it, with the results that have come in. */
export interface Markbook {
  /** Its id is the assignment's. */
  theme: Theme;
  limit: number;
  /** The route that pupils open; empty if the book was started by a result from elsewhere. */
  route: string;
  pupils: Pupil[];
}

/** A result that is already there counts once, however often it comes. */
export function mergeBooks(mine: Markbook, theirs: Markbook): Markbook {
  const fits = ({ id, outcomes }: Pupil) =>
    outcomes.length === mine.theme.words.length && !mine.pupils.some((each) => each.id === id);
  return {
    ...mine,
    route: mine.route || theirs.route,
    pupils: [...mine.pupils, ...theirs.pupils.filter(fits)],
  };
}

export interface Marks {
  entry: Entry;
  /** In the order of the pupils. */
  outcomes: Outcome[];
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

/** Up to ten words that gave someone trouble. */
export function hardestWords(book: Markbook): Entry[] {
  return hardestFirst(book)
    .filter(({ misses }) => misses > 0)
    .slice(0, 10)
    .map(({ entry }) => entry);
}

/** A second Mia is "Mia (2)". */
export function namesOf({ pupils }: Markbook): string[] {
  return pupils.map(({ name }, index) => {
    const before = pupils.slice(0, index).filter((each) => each.name === name).length;
    return before === 0 ? name : `${name} (${before + 1})`;
  });
}
