import { create } from 'zustand';
import { type AnyOp, type EntryOp, opOn } from '../../../formats/saves/change.ts';
import { askToPersist } from '../../../platform/files.ts';
import { freshId } from '../../../platform/id.ts';
import { byName, type Changes } from '../../../rules/records.ts';
import {
  collectionOf,
  useCollection,
  type Collection,
} from '../../../stores/storage/collection.ts';
import { type Reversible, sendUndoable, type Undo } from '../../../stores/undo.ts';
import { type Child, freeName, type Roster, type RosterOp } from '../rules/roster.ts';
import { ROSTER_SAVE } from '../save.ts';

export const rosters: Collection<Roster, RosterOp> = collectionOf(ROSTER_SAVE);

/** The id of the class that she last had to do with, which a new assignment is then for. */
export const useLatestRoster = create<string | undefined>(() => undefined);

export function useRosterList(): Roster[] {
  return [...(useCollection(rosters)?.entries.values() ?? [])].sort(byName);
}

export const onRoster = ({ id }: Roster, op: RosterOp | AnyOp<Roster>): EntryOp =>
  opOn(ROSTER_SAVE, id, op);

/** Short, since an assignment's link carries one for each child. */
const newChildId = (): string => freshId().slice(-6);

/** Children for some names, none of them called like another or like one of the `others`. */
export function newChildren(names: readonly string[], others: readonly Child[] = []): Child[] {
  const all = [...others];
  for (const name of names) all.push({ id: newChildId(), name: freeName(name, all) });
  return all.slice(others.length);
}

export function createRoster(roster: Roster): Promise<boolean> {
  askToPersist();
  return rosters.change(roster.id, { type: 'merge', data: roster });
}

export function renameRoster(roster: Roster, name: string): Undo {
  return sendUndoable([
    [
      onRoster(roster, { type: 'rename', name }),
      onRoster(roster, { type: 'rename', name: roster.name }),
    ],
  ]);
}

/** The child's results point to her id, so they need no change. */
export function editingChild(
  roster: Roster,
  { id, name, left }: Child,
  changes: Changes<Pick<Child, 'name' | 'left'>>,
): Reversible {
  return [
    onRoster(roster, { type: 'edit', id, changes }),
    onRoster(roster, { type: 'edit', id, changes: { name, left: left ?? null } }),
  ];
}

export function addingChildren(
  roster: Roster,
  children: Child[],
  at = roster.children.length,
): Reversible {
  return [
    onRoster(roster, { type: 'add', at, children }),
    onRoster(roster, { type: 'remove', ids: children.map(({ id }) => id) }),
  ];
}
