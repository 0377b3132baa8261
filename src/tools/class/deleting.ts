import { lacking } from '../../rules/records.ts';
import { archiveFinished } from '../../stores/storage/making-room.ts';
import { localSave } from '../../stores/storage/local.ts';
import { type Reversible, sendUndoable, type Undo } from '../../stores/undo.ts';
import { routeFor } from './links.ts';
import { onBook, removing } from './markbook/markbooks.ts';
import { addingChildren, onRoster } from './roster/rosters.ts';
import type { Markbook } from './rules/marks.ts';
import type { Child, Roster } from './rules/roster.ts';
import { PUPIL_SAVE } from './save.ts';

/** Pupils' names are in this device's own runs of an assignment too. */
function deleteWithSittings(
  steps: readonly Reversible[],
  books: readonly Markbook[],
  child?: Child,
): Undo {
  const sittings = books.flatMap(({ theme }) => {
    const save = localSave(PUPIL_SAVE, theme.id);
    const run = save.read();
    return run && (!child || [run, run.previous].some((each) => each?.child === child.id))
      ? { save, run }
      : [];
  });
  for (const { save } of sittings) save.write(null);
  // That overwrites the archived ones. If it fails, the next start does it.
  archiveFinished([PUPIL_SAVE]).catch(() => {});
  const undo = sendUndoable(steps);
  return () => {
    for (const { save, run } of sittings) save.change((now) => now ?? run);
    return undo();
  };
}

const deletingBook = (book: Markbook): Reversible => [
  onBook(book, { type: 'delete' }),
  onBook(book, { type: 'merge', data: book }),
];

export const deleteMarkbook = (book: Markbook): Undo =>
  deleteWithSittings([deletingBook(book)], [book]);

/** Takes a class and all its assignments. */
export function deleteRoster(roster: Roster, books: readonly Markbook[]): Undo {
  const deleting: Reversible = [
    onRoster(roster, { type: 'delete' }),
    onRoster(roster, { type: 'merge', data: roster }),
  ];
  return deleteWithSittings([deleting, ...books.map(deletingBook)], books);
}

/** Deletes a child with her results, and takes her name out of the class's links. */
export function deleteChild(roster: Roster, child: Child, books: readonly Markbook[]): Undo {
  const [adding, dropping] = addingChildren(roster, [child], roster.children.indexOf(child));
  const rest = { ...roster, children: lacking([child], roster.children) };
  const steps = books.flatMap((book): Reversible[] => {
    const filing = (route: string) => onBook(book, { type: 'file', changes: { route } });
    const results = book.results.filter((result) => result.child === child.id).reverse();
    const route = routeFor(book, rest);
    return [
      ...results.map((result) => removing(book, result)),
      ...(route === book.route ? [] : [[filing(route), filing(book.route)] as Reversible]),
    ];
  });
  return deleteWithSittings([[dropping, adding], ...steps], books, child);
}
