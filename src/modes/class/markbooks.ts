import { create } from 'zustand';

import { withoutHints } from '../../formats/theme-link.ts';
import { askToPersist } from '../../platform/files.ts';
import { freshId } from '../../platform/id.ts';

import { copyOf, listingOf } from '../../stores/library/packs.ts';
import { databaseSave, type Change, type Snapshot } from '../../stores/storage/database.ts';
import { writeAssignment, type Assignment } from './links.ts';
import { mergeBooks, renamed, resultKey, type Markbook, type Pupil } from './rules/marks.ts';
import { MARKBOOK_SAVE } from './save.ts';

export const books = databaseSave(MARKBOOK_SAVE);

/** Null until they are read. */
export const useMarkbooks = create<Snapshot<Markbook> | null>(() => null);

export async function readMarkbooks(): Promise<void> {
  useMarkbooks.setState(await books.read({ known: useMarkbooks.getState()?.entries }), true);
}

/** Resolves to whether the change is saved. It shows either way. */
async function changeBook(id: string, change: Change<Markbook>): Promise<boolean> {
  const saved = await books.change(id, change);
  await readMarkbooks();
  return saved;
}

function keepMarkbook(book: Markbook): Promise<boolean> {
  askToPersist();
  return changeBook(book.theme.id, (mine) => (mine ? mergeBooks(mine, book) : book));
}

/** Returns the way back. */
export function deleteMarkbook({ theme: { id } }: Markbook): () => Promise<unknown> {
  // As it is stored, which may be more than this tab has seen.
  let deleted: Markbook | undefined;
  const deleting = changeBook(id, (stored) => void (deleted = stored ?? deleted));
  return () =>
    deleting.then(() =>
      changeBook(id, (now) => (deleted && now ? mergeBooks(deleted, now) : (deleted ?? now))),
    );
}

function changePupils(id: string, change: (pupils: Pupil[]) => Pupil[]): Promise<boolean> {
  return changeBook(id, (book) => book && { ...book, pupils: change(book.pupils) });
}

const isSame = (a: Pupil, b: Pupil): boolean => resultKey(a) === resultKey(b);

export function renameResult(book: Markbook, pupil: Pupil, name: string): Promise<boolean> {
  return changePupils(book.theme.id, (pupils) =>
    pupils.map((each) => (isSame(each, pupil) ? renamed(each, name) : each)),
  );
}

/** Returns the way back. */
export function removeResult(book: Markbook, pupil: Pupil): () => Promise<unknown> {
  const without = (pupils: Pupil[]) => pupils.filter((each) => !isSame(each, pupil));
  const at = book.pupils.findIndex((each) => isSame(each, pupil));
  void changePupils(book.theme.id, without);
  return () => changePupils(book.theme.id, (pupils) => without(pupils).toSpliced(at, 0, pupil));
}

export function fileUnder(
  book: Markbook,
  details: Pick<Markbook, 'day' | 'roster'>,
): Promise<boolean> {
  return changeBook(book.theme.id, (stored) => stored && { ...stored, ...details });
}

/** Resolves to the new assignment's id. The book keeps the hints, even if the link has none. */
export async function assign(
  { theme: given, terms, names }: Assignment,
  { hints, ...details }: Pick<Markbook, 'day' | 'roster'> & { hints: boolean },
): Promise<string> {
  const id = Date.now().toString(36) + freshId().padEnd(5, '0').slice(0, 5);
  const theme = await copyOf(listingOf(given), id);
  const route = writeAssignment({
    theme: hints ? theme : withoutHints(theme, terms),
    terms,
    names,
  });
  const writing = terms.play === 'write' || undefined;
  await keepMarkbook({ theme, limit: terms.limit, writing, ...details, route, pupils: [] });
  return id;
}
