import { useEffect } from 'react';
import { create } from 'zustand';
import { databaseSave, type Change, type Snapshot } from '../../stores/storage/database.ts';
import { books, deleteMarkbook, renameResult } from './markbooks.ts';
import { correctionsIn, ownersOf, type Roster } from './rules/roster.ts';
import { ROSTER_SAVE } from './save.ts';

const rosters = databaseSave(ROSTER_SAVE);

/** Null until they are read. */
export const useRosters = create<Snapshot<Roster> | null>(() => null);

/** The id of the class that she last had to do with, which a new assignment is then for. */
export const useLatestRoster = create<string | undefined>(() => undefined);

export async function readRosters(): Promise<void> {
  useRosters.setState(await rosters.read({ known: useRosters.getState()?.entries }), true);
}

export function useRosterList(): Roster[] {
  const entries = useRosters((read) => read?.entries);
  useEffect(() => void readRosters(), []);
  return [...(entries?.values() ?? [])].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
}

async function changeRoster(id: string, change: Change<Roster>): Promise<void> {
  await rosters.change(id, change);
  await readRosters();
}

export const keepRoster = (roster: Roster): Promise<void> => changeRoster(roster.id, () => roster);

/** A child's results follow a correction of their name. */
export async function editRoster(before: Roster, after: Roster): Promise<void> {
  const corrections = correctionsIn(before.pupils, after.pupils);
  for (const book of (await books.read()).entries.values()) {
    const owners = book.roster === before.id ? ownersOf(book, before) : [];
    for (const [at, pupil] of book.pupils.entries()) {
      const name = corrections.get(owners[at] ?? '');
      if (name) await renameResult(book, pupil, name);
    }
  }
  await keepRoster(after);
}

/** Deletes a class with all its assignments. Resolves to the way back, or to nothing if those cannot be read. */
export async function deleteRoster(roster: Roster): Promise<(() => Promise<unknown>) | undefined> {
  const { entries, complete } = await books.read();
  if (!complete) return undefined;
  const ways = [...entries.values()]
    .filter((book) => book.roster === roster.id)
    .map(deleteMarkbook);
  await changeRoster(roster.id, () => undefined);
  return () => Promise.all([keepRoster(roster), ...ways.map((back) => back())]);
}
