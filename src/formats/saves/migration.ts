// A migration changes several saves together, or moves one to another key. A change within one save
// needs none, since that save's `read` knows its older versions.

import { applyOp, type EntryOp } from './change.ts';
import { keyOf, locate, parseKey, seal, unseal, versionOf, type Save } from './save.ts';

/** Stored texts by key, from localStorage and the database alike. */
export type Stored = ReadonlyMap<string, unknown>;

export interface Migration {
  /**
   * Changes `saves` in place: those of this device, or those of a backup. In the second case `device`
   * has this device's, which are migrated already. Running it again changes nothing.
   */
  (saves: Map<string, unknown>, context: MigrationContext): void;
}

export interface MigrationContext {
  kinds: readonly Save<unknown>[];
  device?: Stored;
}

/** All that the app stores, and how older forms of it are brought up to date. */
export interface Catalogue {
  kinds: readonly Save<unknown>[];
  migrations: readonly Migration[];
}

export function migrate(saves: Stored, { kinds, migrations }: Catalogue, device?: Stored): Stored {
  const migrated = new Map(saves);
  for (const migration of migrations) migration(migrated, { kinds, device });
  return migrated;
}

export interface StoredEntry<T> {
  key: string;
  id: string;
  data: T;
  /** The version that it is stored in. */
  version: number;
}

/** The readable entries of one kind, or only those stored in a version before `before`. */
export function entriesOf<T>(save: Save<T>, saves: Stored, before = Infinity): StoredEntry<T>[] {
  return [...saves].flatMap(([key, text]) => {
    const { kind, id } = parseKey(key);
    const version = versionOf(text) ?? 0;
    const opened = kind === save.key && version < before && unseal(save, text);
    if (typeof opened !== 'object') return [];
    return { key, id, data: opened.data, version };
  });
}

/** A kind of save that is no longer written, for a migration to read. */
export function retired<T>(save: Pick<Save<T>, 'key' | 'read'> & Partial<Save<T>>): Save<T> {
  return { place: 'local', version: 1, merge: (mine) => mine, ...save };
}

export function readEntry<T>(save: Save<T>, id: string, saves: Stored | undefined): T | undefined {
  return locate(save, keyOf(save, id), (key) => saves?.get(key)).data;
}

/** Puts data under a key, merged with what is there. */
export function mergeInto<T>(
  saves: Map<string, unknown>,
  save: Save<T>,
  id: string,
  data: T,
): void {
  const { key, data: known } = locate(save, keyOf(save, id), (each) => saves.get(each));
  saves.set(key, seal(save, known === undefined ? data : save.merge(known, data, Date.now())));
}

/** Applies operations directly, as the outbox would. */
export function applyOps(
  saves: Map<string, unknown>,
  kinds: readonly Save<unknown>[],
  ops: readonly EntryOp[],
  at: number,
): void {
  for (const { kind, id, op } of ops) {
    const save = kinds.find(({ key }) => key === kind);
    if (!save) continue;
    const { key, data } = locate(save, keyOf(save, id), (each) => saves.get(each));
    const changed = applyOp(save, data, op, at);
    if (changed === undefined) saves.delete(key);
    else saves.set(key, seal(save, changed));
  }
}
