// localStorage is small, so it keeps only running rounds. Finished ones move to the database, and this
// copy of them in memory lets a local save read as if they had never left.

import { readEntries, type Entries } from '../../platform/storage/database.ts';
import { readNote } from '../../platform/storage/device-notes.ts';
import { readLocal } from '../../platform/storage/local.ts';

export const ARCHIVE = 'archive/';

const texts = new Map<string, string>();
let loaded = false;

/** Rejects if it cannot be read. */
export async function loadArchive(): Promise<void> {
  for (const [key, text] of await readEntries(ARCHIVE))
    if (typeof text === 'string') texts.set(key.slice(ARCHIVE.length), text);
  loaded = true;
}

/** Whether there is an archive that has not been read. */
export const archiveIsMissing = (): boolean => !loaded && readNote('archived') > 0;

export function noteArchived(key: string, text: string): void {
  texts.set(key, text);
}

/**
 * Reads a key that may have moved to the archive. Throws if the answer needs an archive that has
 * not been loaded.
 */
export function readLocalOrArchived(key: string): string | undefined {
  const text = readLocal(key);
  // Keeps a copy, since another tab may archive the entry at any time.
  if (text !== undefined) texts.set(key, text);
  else if (!texts.has(key) && archiveIsMissing()) throw new Error('The archive has not been read.');
  return texts.get(key);
}

/** All entries under their own keys, given the database's and localStorage's. */
export function unarchived(database: Entries, local: ReadonlyMap<string, string>): Entries {
  const own = (key: string) => (key.startsWith(ARCHIVE) ? key.slice(ARCHIVE.length) : key);
  return new Map([...Array.from(database, ([key, text]) => [own(key), text] as const), ...local]);
}
