import { type AnyOp, type EntryOp, opOn } from '../../../formats/saves/change.ts';
import { withoutHints } from '../../../formats/theme-link.ts';
import { askToPersist } from '../../../platform/files.ts';
import { freshId } from '../../../platform/id.ts';
import { copyAs } from '../../../rules/words/editing.ts';
import { withoutMedia } from '../../../rules/words/media.ts';
import { packOf, writtenEntries } from '../../../rules/words/theme.ts';
import { collectionOf, type Collection } from '../../../stores/storage/collection.ts';
import { commit } from '../../../stores/storage/outbox.ts';
import { type Reversible, sendUndoable, type Undo } from '../../../stores/undo.ts';
import { writeAssignment, type Assignment } from '../links.ts';
import type { BookOp, Markbook, Result, ResultChanges } from '../rules/marks.ts';
import { MARKBOOK_SAVE } from '../save.ts';

export const markbooks: Collection<Markbook, BookOp> = collectionOf(MARKBOOK_SAVE);

export const onBook = (book: Markbook, op: BookOp | AnyOp<Markbook>): EntryOp =>
  opOn(MARKBOOK_SAVE, book.theme.id, op);

/** Says whose results these are. */
export function editResults(edits: readonly [Markbook, Result, ResultChanges][]): Undo {
  return sendUndoable(
    edits.map(([book, { id, name, child = null }, changes]) => [
      onBook(book, { type: 'edit', id, changes }),
      onBook(book, { type: 'edit', id, changes: { name, child } }),
    ]),
  );
}

export function removing(book: Markbook, result: Result): Reversible {
  const at = book.results.findIndex(({ id }) => id === result.id);
  return [
    onBook(book, { type: 'remove', id: result.id }),
    onBook(book, { type: 'restore', at, result }),
  ];
}

/** Resolves to the new assignment's id, or to nothing if it could not be saved: its results would have
 * nowhere to go. The book keeps the hints, even if the link has none.
 */
export async function assign(
  { theme: given, terms, children }: Assignment,
  { hints, ...details }: Pick<Markbook, 'day' | 'roster'> & { hints: boolean },
): Promise<string | undefined> {
  const id = Date.now().toString(36) + freshId().padEnd(5, '0').slice(0, 5);
  const theme = withoutMedia(copyAs(given, id, writtenEntries(packOf(given))));
  const route = writeAssignment({
    theme: hints ? theme : withoutHints(theme, terms),
    terms,
    children,
  });
  const writing = terms.play === 'write' || undefined;
  const book = { theme, limit: terms.limit, writing, ...details, route, results: [], removed: [] };
  askToPersist();
  return (await commit(onBook(book, { type: 'merge', data: book }))) ? id : undefined;
}
