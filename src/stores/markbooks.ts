import { create } from 'zustand';
import { MARKBOOK_SAVE, readResult, writeAssignment, type Assignment } from '../formats/class.ts';
import type { LinkFault } from '../formats/link.ts';
import { withoutHints } from '../formats/theme-link.ts';
import { askToPersist } from '../platform/files.ts';
import { freshId } from '../platform/id.ts';
import { mergeBooks, type Markbook } from '../rules/marks.ts';
import type { Listing } from './library.ts';
import { copyOf } from './own-themes.ts';
import { shelf } from './saving.ts';

const books = shelf(MARKBOOK_SAVE, 'class');

/** Null until they are read. */
export const useMarkbooks = create<Markbook[] | null>(() => null);

export async function readMarkbooks(): Promise<void> {
  useMarkbooks.setState([...(await books.all()).values()].reverse(), true);
}

export async function keepMarkbook(book: Markbook): Promise<void> {
  await books.update(book.theme.id, (mine) => (mine ? mergeBooks(mine, book) : book));
  await readMarkbooks();
  askToPersist();
}

export async function deleteMarkbook(id: string): Promise<void> {
  await books.update(id, () => undefined);
  await readMarkbooks();
}

/** Resolves to the new assignment's id, which sorts by the time of making. */
export async function assign(
  from: Listing,
  terms: Assignment['terms'],
  hints: boolean,
): Promise<string> {
  const id = Date.now().toString(36) + freshId().slice(0, 5);
  const theme = await copyOf(from, id);
  const route = writeAssignment({ theme: hints ? theme : withoutHints(theme), terms });
  await keepMarkbook({ theme, limit: terms.limit, route, pupils: [] });
  return id;
}

/** What became of one result link. */
export type Receipt =
  | { kind: 'added' | 'again'; name: string; book: string; title: string }
  | { kind: 'bad'; fault: LinkFault; route: string };

export async function collect(route: string): Promise<Receipt> {
  const result = readResult(route);
  if (typeof result === 'string') return { kind: 'bad', fault: result, route };
  const { id: book, name: title } = result.theme;
  let before: Markbook | undefined;
  const after = await books.update(book, (mine) => {
    before = mine;
    return mine ? mergeBooks(mine, result) : result;
  });
  const pupil = result.pupils.find(({ id }) => after.pupils.some((each) => each.id === id));
  if (!pupil) return { kind: 'bad', fault: 'damaged', route };
  await readMarkbooks();
  return {
    kind: after.pupils.length === before?.pupils.length ? 'again' : 'added',
    name: pupil.name,
    book,
    title,
  };
}
