import { mergePupils, resultKey, type Markbook, type Pupil } from './marks.ts';

/** A result as it arrives. */
export interface Result {
  assignment: string;
  name: string;
  /** An empty book, if the result carries the words to start one. */
  book?: Markbook;
  /** Nothing if it does not fit that book. */
  pupilIn: (book: Markbook) => Pupil | undefined;
}

/** `name` is the one in the table. `partial` is a result of which further codes are to come. */
export type Entered =
  | { kind: 'added' | 'again' | 'partial'; name: string }
  | { kind: 'renamed'; name: string; before: string }
  | { kind: 'elsewhere' | 'unfit'; name: string };

const isPartial = ({ outcomes }: Pupil, { writing }: Markbook): boolean =>
  writing === true && outcomes.some(({ won, written }) => !won && written === undefined);

/** Enters any number of one assignment's results in one pass. */
export function enterResults(
  mine: Markbook | undefined,
  results: readonly Result[],
): [Markbook | undefined, Entered[]] {
  const book = mine ?? results.find((result) => result.book)?.book;
  if (!book) return [mine, results.map(({ name }) => ({ kind: 'elsewhere', name }))];
  const pupils = new Map(book.pupils.map((pupil) => [resultKey(pupil), pupil]));
  const entered = results.map((result): Entered => {
    const pupil = result.pupilIn(book);
    if (!pupil) return { kind: 'unfit', name: result.name };
    const key = resultKey(pupil);
    const known = pupils.get(key);
    const merged = known ? mergePupils(known, pupil) : pupil;
    const { name } = merged;
    pupils.set(key, merged);
    if (isPartial(merged, book)) return { kind: 'partial', name };
    if (!known || isPartial(known, book)) return { kind: 'added', name };
    return known.name === name
      ? { kind: 'again', name }
      : { kind: 'renamed', name, before: known.name };
  });
  return [{ ...book, pupils: [...pupils.values()] }, entered];
}
