import { create } from 'zustand';
import type { LinkFault } from '../../formats/link.ts';
import { withoutHints } from '../../formats/theme-link.ts';
import { askToPersist } from '../../platform/files.ts';
import { freshId } from '../../platform/id.ts';
import type { Listing } from '../../stores/library/listing.ts';
import { forLittleOnes } from '../../stores/library/little.ts';
import { copyOf } from '../../stores/library/packs.ts';
import { databaseSave, type Change, type Snapshot } from '../../stores/storage/database.ts';
import { readResult, writeAssignment, type Assignment } from './links.ts';
import { mergeBooks, renamed, resultKey, type Markbook, type Pupil } from './rules/marks.ts';
import { MARKBOOK_SAVE } from './save.ts';

const books = databaseSave(MARKBOOK_SAVE);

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

/** Resolves to the new assignment's id, which sorts by the time of making. */
export async function assign(
  from: Listing,
  terms: Assignment['terms'],
  hints: boolean,
): Promise<string> {
  const id = Date.now().toString(36) + freshId().slice(0, 5);
  const theme = await copyOf(terms.play === 'little' ? await forLittleOnes(from) : from, id);
  const route = writeAssignment({ theme: hints ? theme : withoutHints(theme, terms), terms });
  await keepMarkbook({
    theme,
    limit: terms.limit,
    ...(terms.play === 'write' && { writing: true }),
    route,
    pupils: [],
  });
  return id;
}

/** What became of one result link. `name` is the one in the table. */
export type Receipt =
  | { kind: 'added' | 'again' | 'unsaved'; name: string; book: string; title: string }
  | { kind: 'renamed'; name: string; book: string; before: string }
  | { kind: 'bad'; fault: LinkFault; route: string };

async function enter(route: string, onSaved: (receipt: Receipt) => void): Promise<Receipt> {
  const result = readResult(route);
  if (typeof result === 'string') return { kind: 'bad', fault: result, route };
  const { id: book, name: title } = result.theme;
  const find = (within: Markbook | undefined) =>
    within?.pupils.find((each) => result.pupils.some((pupil) => isSame(each, pupil)));
  const unsaved: Receipt = { kind: 'unsaved', name: find(result)?.name ?? '', book, title };
  let receipt: Receipt = unsaved;

  function merge(mine: Markbook | undefined, theirs: Markbook): Markbook {
    const merged = mine ? mergeBooks(mine, theirs) : theirs;
    const [before, name] = [find(mine)?.name, find(merged)?.name];
    if (name === undefined) receipt = { kind: 'bad', fault: 'damaged', route };
    else if (before === undefined || before === name)
      receipt = { kind: before === name ? 'again' : 'added', name, book, title };
    else receipt = { kind: 'renamed', name, book, before };
    return merged;
  }

  const saved = await books.change(
    book,
    (mine) => merge(mine, result),
    () => onSaved(receipt),
  );
  return saved ? receipt : unsaved;
}

/** Enters result links. A receipt that says "unsaved" is followed by the real one once it is saved. */
export async function collect(
  routes: readonly string[],
  report: (index: number, receipt: Receipt) => void,
): Promise<Receipt[]> {
  askToPersist();
  const receipts: Receipt[] = [];
  let told = false;
  const entering = routes.map(async (route, index) => {
    const first = await enter(route, (receipt) => {
      receipts[index] = receipt;
      if (told) void readMarkbooks().then(() => report(index, receipt));
    });
    receipts[index] ??= first;
  });
  await Promise.all(entering);
  await readMarkbooks();
  told = true;
  receipts.forEach((receipt, index) => report(index, receipt));
  return receipts;
}
