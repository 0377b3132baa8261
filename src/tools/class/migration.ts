import { entriesOf, readEntry, type Migration } from '../../formats/saves/migration.ts';
import { seal } from '../../formats/saves/save.ts';
import { byId, type Edited } from '../../rules/records.ts';
import { byDay, dayOfBook, type Markbook, type Result } from './rules/marks.ts';
import { likelyChild, type Roster } from './rules/roster.ts';
import { MARKBOOK_SAVE, ROSTER_SAVE } from './save.ts';

/** Later than a record without a time, and earlier than any real edit. */
const BEFORE_ANY_EDIT = 1000;

/** Old records have no times. What is on the device counts as later than what an old backup brings. */
function asOnDevice<T extends Edited>(record: T, fields: string[]): T {
  const times = Object.fromEntries(fields.map((field) => [field, BEFORE_ANY_EDIT]));
  return { ...record, edited: { ...record.edited, ...times } };
}

/** Up to version 2 a result belonged to the child whose name it had, if it was the first with that name. */
function withChildren(book: Markbook, { children }: Roster): Markbook {
  const free = new Set(children);
  const results = book.results.map((result) => {
    const child = likelyChild(children, result.name);
    return child && free.delete(child) ? { ...result, child: child.id } : result;
  });
  return { ...book, results };
}

/** Gives each old result the child that the old release showed it under. */
export const pointResultsToChildren: Migration = (saves, { device }) => {
  const rosters = entriesOf(ROSTER_SAVE, saves);
  const books = entriesOf(MARKBOOK_SAVE, saves, 3);
  /** A name in an old backup may have been corrected since. Its results show whose it is now. */
  const sameChild = new Map<string, string>();

  for (const opened of books) {
    const roster = rosters.find(({ id }) => id === opened.data.roster)?.data;
    if (!roster) continue;
    opened.data = withChildren(opened.data, roster);
    const known = byId(readEntry(MARKBOOK_SAVE, opened.id, device)?.results ?? []);
    const listed = byId(readEntry(ROSTER_SAVE, roster.id, device)?.children ?? []);
    const former = byId(roster.children);
    for (const { id, child = '' } of opened.data.results) {
      const now = known.get(id)?.child ?? '';
      if (child && !listed.has(child) && listed.has(now) && !former.has(now))
        sameChild.set(`${roster.id} ${child}`, now);
    }
  }

  for (const { key, data: book } of books) {
    const results = book.results.map((result): Result => {
      const child = sameChild.get(`${book.roster} ${result.child}`) ?? result.child;
      return device ? { ...result, child } : asOnDevice(result, child ? ['child'] : []);
    });
    const filed = (['day', 'roster'] as const).filter((field) => book[field] !== undefined);
    saves.set(key, seal(MARKBOOK_SAVE, { ...(device ? book : asOnDevice(book, filed)), results }));
  }

  for (const { key, data: roster } of rosters.filter(({ version }) => version < 2)) {
    const children = roster.children.map((child) =>
      device
        ? { ...child, id: sameChild.get(`${roster.id} ${child.id}`) ?? child.id }
        : asOnDevice(child, ['name']),
    );
    const named = device ? roster : asOnDevice(roster, ['name']);
    saves.set(key, seal(ROSTER_SAVE, { ...named, children: [...byId(children).values()] }));
  }
};

/** Up to version 2 a child who had left was dropped from the class, and only her results had her name. */
export const keepLeavers: Migration = (saves, { device }) => {
  const rosters = entriesOf(ROSTER_SAVE, saves, 3);
  if (rosters.length === 0) return;
  const everyClass = [saves, device ?? new Map()].flatMap((each) => entriesOf(ROSTER_SAVE, each));
  const listed = new Set(everyClass.flatMap(({ data }) => data.children.map(({ id }) => id)));
  const books = entriesOf(MARKBOOK_SAVE, saves)
    .map(({ data }) => data)
    .sort(byDay);
  for (const { key, data: roster } of rosters) {
    const leavers = books
      .filter((book) => book.roster === roster.id)
      .flatMap((book) =>
        book.results.flatMap(({ child: id, name }) =>
          id && !listed.has(id) ? { id, name, left: dayOfBook(book) ?? 0 } : [],
        ),
      );
    saves.set(
      key,
      seal(ROSTER_SAVE, { ...roster, children: [...roster.children, ...byId(leavers).values()] }),
    );
  }
};
