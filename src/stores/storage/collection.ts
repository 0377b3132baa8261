import { useEffect } from 'react';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type AnyOp, applyOp, type EntryOp, opOn } from '../../formats/saves/change.ts';
import { keyOf, parseKey, type Save } from '../../formats/saves/save.ts';
import { readEntries } from '../../platform/storage/database.ts';
import { within } from '../../platform/timeout.ts';
import { databaseEntry } from './find.ts';
import { migrated } from './opening.ts';
import { APPLIED, follow, send, stillToApply } from './outbox.ts';

export interface Snapshot<T> {
  /** By id, with the changes that wait in the outbox. */
  entries: Map<string, T>;
  /** False if the database could not be read, so that entries may be missing or out of date. */
  complete: boolean;
}

/** The entries of one kind, or those with the given ids. Rejects if they cannot be read. */
export async function readSaved<T>(
  save: Save<T>,
  ids?: readonly string[],
): Promise<Map<string, T>> {
  await migrated();
  const stored = await readEntries(
    APPLIED,
    ...(ids?.map((id) => keyOf(save, id)) ?? [`${save.key}/`]),
  );
  const entries = new Map<string, T>();
  for (const id of ids ??
    new Set([...stored.keys()].flatMap((key) => (key === APPLIED ? [] : parseKey(key).id))))
    put(entries, id, databaseEntry(save, id, stored).data);
  for (const { at, ops } of stillToApply(stored))
    for (const { kind, id, op } of ops)
      if (kind === save.key && (!ids || ids.includes(id)))
        put(entries, id, applyOp(save, entries.get(id), op, at));
  return entries;
}

function put<T>(entries: Map<string, T>, id: string, data: T | undefined): void {
  if (data === undefined) entries.delete(id);
  else entries.set(id, data);
}

/** All the database entries of one kind, for screens to show. It follows the outbox and other tabs. */
export interface Collection<T, Op = never> {
  /** Null until they are read. */
  use: UseBoundStore<StoreApi<Snapshot<T> | null>>;
  /** Gives up after `timeoutMs`, if that is set. */
  read: (timeoutMs?: number) => Promise<Snapshot<T>>;
  /** Reads them, unless that has succeeded before. */
  open: () => Promise<Snapshot<T>>;
  /** Sends one operation to the outbox. */
  change: (id: string, op: Op | AnyOp<T>) => Promise<boolean>;
}

export function collectionOf<T, Op extends EntryOp['op']>(save: Save<T, Op>): Collection<T, Op> {
  const use = create<Snapshot<T> | null>(() => null);
  let opening: Promise<Snapshot<T>> | undefined;

  async function read(timeoutMs?: number): Promise<Snapshot<T>> {
    const reading = readSaved(save);
    const entries = await (timeoutMs ? within(timeoutMs, reading) : reading).catch(() => undefined);
    // After a failure, what was shown stays.
    const snapshot = {
      entries: entries ?? use.getState()?.entries ?? new Map(),
      complete: entries !== undefined,
    };
    use.setState(snapshot, true);
    return snapshot;
  }

  function showWith(
    ids: readonly string[],
    dataOf: (id: string, shown: T | undefined) => T | undefined,
  ): void {
    const shown = use.getState();
    if (!shown) return;
    const entries = new Map(shown.entries);
    for (const id of ids) put(entries, id, dataOf(id, entries.get(id)));
    use.setState({ ...shown, entries }, true);
  }

  follow({
    save,
    show: ({ id, op }, at) => showWith([id], (_, shown) => applyOp(save, shown, op, at)),
    async refresh(ids) {
      if (ids.length === 0 || !(use.getState() ?? opening)) return;
      await readSaved(save, ids).then(
        (found) => showWith(ids, (id) => found.get(id)),
        // The screen then says so, and keeps trying.
        () => use.setState((shown) => shown && { ...shown, complete: false }, true),
      );
    },
  });

  return {
    use,
    read,
    async open() {
      const shown = use.getState();
      return shown?.complete ? shown : (opening ??= read().finally(() => (opening = undefined)));
    },
    change: (id, op) => send(opOn(save, id, op)),
  };
}

/** For a screen. Null while they load, and unless `complete`, some may be missing or out of date. */
export function useCollection<T>({
  use: useSnapshot,
  open: load,
}: Collection<T>): Snapshot<T> | null {
  useEffect(() => void load(), [load]);
  return useSnapshot();
}
