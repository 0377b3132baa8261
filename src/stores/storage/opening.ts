import type { Catalogue } from '../../formats/saves/migration.ts';
import { readKeys } from '../../platform/storage/database.ts';
import { readNote, writeNote } from '../../platform/storage/device-notes.ts';
import { localKeys } from '../../platform/storage/local.ts';
import { archiveIsMissing, loadArchive } from './archive.ts';

/** Raised with every new migration, so that each device runs it once. */
const LATEST_MIGRATION = 2;

/** What the page's own first round saves. A newcomer has no more, and does not load the migrations. */
const FIRST_ROUND = new Set(['classic', 'settings']);

let loadCatalogue: (() => Promise<Catalogue>) | undefined;
let migrating: Promise<void> | undefined;

export function loadedCatalogue(): Promise<Catalogue> {
  return loadCatalogue?.() ?? Promise.reject(new Error('Storage has not been opened.'));
}

async function migrateIfNeeded(): Promise<void> {
  if (!loadCatalogue || readNote('migrated') >= LATEST_MIGRATION) return;
  if ([...(await readKeys()), ...localKeys()].some((key) => !FIRST_ROUND.has(key))) {
    const [catalogue, { migrateDevice }] = await Promise.all([
      loadCatalogue(),
      import('./rewriting.ts'),
    ]);
    if (!(await migrateDevice(catalogue)).whole) return;
  }
  writeNote('migrated', LATEST_MIGRATION);
}

/**
 * Resolves once the saves are in the current format. Rejects if storage fails, and tries again on
 * the next call.
 */
export function migrated(): Promise<void> {
  return (migrating ??= migrateIfNeeded().catch((error: unknown) => {
    migrating = undefined;
    throw error;
  }));
}

/** To be called at the start, before any store is created. Resolves when local saves can be read whole. */
export async function openStorage(load: () => Promise<Catalogue>): Promise<void> {
  loadCatalogue = load;
  await Promise.all([migrated(), archiveIsMissing() && loadArchive()]);
}
