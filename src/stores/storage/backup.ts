import {
  BACKUP_HEAD,
  isBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  writeBackup,
  type BackupFault,
} from '../../formats/backup.ts';
import { mergeSaves, openSaves, type Merged } from '../../formats/restore.ts';
import { unusedMedia } from '../../formats/saves/media.ts';
import type { Catalogue } from '../../formats/saves/migration.ts';
import { parseKey } from '../../formats/saves/save.ts';
import { THEME_SAVE } from '../../formats/saves/themes.ts';
import { readEntries, type StorageFault, storageFaultOf } from '../../platform/storage/database.ts';
import { askToPersist } from '../../platform/files.ts';
import { collectGently } from '../../platform/idle.ts';
import { allLocal } from '../../platform/storage/local.ts';
import { ownThemes } from '../library/own-themes.ts';
import { dropUndoSteps, useUndoSteps } from '../undo.ts';
import { unarchived } from './archive.ts';
import { localEntries } from './local.ts';
import { loadedCatalogue, migrated } from './opening.ts';
import { announceEntries, drain, stillToApply, writesFor } from './outbox.ts';
import { retryNow } from './retry.ts';
import { rewriteSaves, type Rewritten } from './rewriting.ts';

export type NoBackup = 'unavailable' | 'too-large';

/**
 * Backs up everything that is stored or still to be saved. It fails rather than make a partial
 * backup.
 */
export async function makeBackup(): Promise<Blob | NoBackup> {
  try {
    const [{ kinds }] = await Promise.all([loadedCatalogue(), migrated()]);
    // localStorage first, so that an entry on its way to the archive is in one of the two.
    const [local, stored] = [localEntries(), await readEntries('')];
    const saves = unarchived(
      new Map([...stored, ...writesFor(stillToApply(stored), stored, kinds)]),
      local,
    );
    const themes = [...saves].flatMap(([key, text]) =>
      parseKey(key).kind === THEME_SAVE.key ? [text] : [],
    );
    for (const key of unusedMedia([...saves.keys()], themes)) saves.delete(key);
    const backup = new Blob(writeBackup(saves));
    return backup.size > MAX_BACKUP_BYTES ? 'too-large' : backup;
  } catch {
    return 'unavailable';
  }
}

export interface Restored extends Omit<Merged, 'changes'> {
  /** Whether writing to localStorage failed after the database part had been restored. */
  unwritten: boolean;
}

/** With a fault, nothing has been changed. */
export async function restoreBackup(
  file: Blob,
  catalogue: Catalogue,
): Promise<Restored | BackupFault | StorageFault> {
  const textOf = (blob: Blob) => blob.text().catch(() => '');
  if (!isBackup(await textOf(file.slice(0, BACKUP_HEAD)))) return 'not-a-backup';
  if (file.size > MAX_BACKUP_BYTES) return 'too-large';
  const backup = readBackup(await textOf(file));
  if (typeof backup === 'string') return backup;

  await Promise.all([drain(), retryNow()]);
  let merged!: Merged;
  let written: Rewritten;
  try {
    await migrated();
    const device = unarchived(await readEntries(''), allLocal());
    const opened = await collectGently(openSaves(catalogue, backup, device));
    written = await rewriteSaves(
      catalogue.kinds,
      (stored) => (merged = mergeSaves(opened, stored, Date.now())).changes,
    );
  } catch (error) {
    return storageFaultOf(error);
  }
  const { changes, added, unreadable } = merged;
  const themes = Array.from(changes.keys(), parseKey)
    .filter(({ kind }) => kind === THEME_SAVE.key)
    .map(({ id }) => id);
  // An undo step from before the restore would remove the restored words.
  const touched = (route: string) => themes.some((id) => route === `themes/${id}`);
  dropUndoSteps(useUndoSteps.getState().filter(({ routes }) => routes.some(touched)));
  await announceEntries(written.keys);
  await ownThemes.open();
  askToPersist();
  return { added, unreadable, unwritten: !written.whole };
}
