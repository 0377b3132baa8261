import { migrate, type Catalogue, type Stored } from '../../formats/saves/migration.ts';
import { parseKey, type Save } from '../../formats/saves/save.ts';
import { changeEntries, type Writes } from '../../platform/storage/database.ts';
import { writeNote } from '../../platform/storage/device-notes.ts';
import { allLocal, removeLocal, writeLocal } from '../../platform/storage/local.ts';
import { ARCHIVE, loadArchive, unarchived } from './archive.ts';
import { isFinished } from './making-room.ts';
import { announceLocal } from './local.ts';

/** Database keys have a slash, and those of localStorage have none. */
const inDatabase = (key: string): boolean => key.includes('/');

function tryToWrite([key, text]: [string, string | undefined]): boolean {
  try {
    if (text === undefined) removeLocal(key);
    else writeLocal(key, text);
    return true;
  } catch {
    return false;
  }
}

export interface Rewritten {
  /** The keys of the database entries that have changed. */
  keys: string[];
  /** Whether all writes to localStorage succeeded too. */
  whole: boolean;
}

/**
 * Changes any of the saves, wherever they are kept. The database is written in one transaction; if
 * that fails, this rejects with nothing changed.
 */
export async function rewriteSaves(
  kinds: readonly Save<unknown>[],
  change: (stored: Stored) => Writes,
): Promise<Rewritten> {
  const saves = new Map(kinds.map((save) => [save.key, save]));
  let toLocal: Writes = new Map();
  let toDatabase: Writes = new Map();
  await changeEntries([''], (entries) => {
    const local = allLocal();
    toDatabase = new Map();
    toLocal = new Map();
    for (const [key, text] of change(unarchived(entries, local))) {
      const archived = () => !local.has(key) && isFinished(saves.get(parseKey(key).kind), text);
      if (inDatabase(key)) toDatabase.set(key, text);
      else if (archived() && writeNote('archived', 1)) toDatabase.set(ARCHIVE + key, text);
      else toLocal.set(key, text);
      if (text === undefined && entries.has(ARCHIVE + key)) toDatabase.set(ARCHIVE + key, text);
    }
    return toDatabase;
  });
  // Removals run only after all writes have succeeded, so that an entry moving to another key is
  // never lost.
  const writes = [...toLocal];
  const whole =
    !writes
      .filter(([, text]) => text !== undefined)
      .map(tryToWrite)
      .includes(false) && writes.filter(([, text]) => text === undefined).every(tryToWrite);
  await loadArchive().catch(() => {});
  announceLocal();
  return { keys: [...toDatabase.keys()], whole };
}

/** Brings this device's saves up to date. */
export function migrateDevice(catalogue: Catalogue): Promise<Rewritten> {
  return rewriteSaves(catalogue.kinds, (stored) => {
    const migrated = migrate(stored, catalogue);
    const writes: Writes = new Map();
    for (const key of new Set([...stored.keys(), ...migrated.keys()])) {
      const text = migrated.get(key);
      if (text !== stored.get(key)) writes.set(key, typeof text === 'string' ? text : undefined);
    }
    return writes;
  });
}
