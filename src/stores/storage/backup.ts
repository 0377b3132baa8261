import {
  BACKUP_HEAD,
  isBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  writeBackup,
  type BackupFault,
} from '../../formats/backup.ts';
import { mergeSaves, type Merged } from '../../formats/restore.ts';
import type { Save } from '../../formats/saves/save.ts';
import { changeEntries, storageFaultOf, type StorageFault } from '../../platform/database.ts';
import { askToPersist } from '../../platform/files.ts';
import { allLocal, writeLocal } from '../../platform/local.ts';
import { openOwnThemes, saveEdits, showStored } from '../library/own-themes.ts';
import { dropUndoSteps, useUndoSteps } from '../undo.ts';
import { databaseEntries } from './database.ts';
import { announceLocal, localEntries } from './local.ts';
import { retryNow } from './retry.ts';

export type NoBackup = 'unavailable' | 'too-large';

/** Everything that is stored or still to be saved. It is all there, or there is no backup. */
export async function makeBackup(): Promise<Blob | NoBackup> {
  await openOwnThemes();
  await saveEdits();
  try {
    const backup = new Blob(writeBackup([...localEntries(), ...(await databaseEntries())]));
    return backup.size > MAX_BACKUP_BYTES ? 'too-large' : backup;
  } catch {
    return 'unavailable';
  }
}

export interface Restored {
  themes: number;
  unreadable: number;
  /** Whether localStorage refused a part, after the database had taken its own. */
  unwritten: boolean;
}

/** Database keys have a slash, and those of localStorage have none. */
const inDatabase = ([key]: [string, string]): boolean => key.includes('/');

function tryToWrite([key, text]: [string, string]): boolean {
  try {
    writeLocal(key, text);
    return true;
  } catch {
    return false;
  }
}

/** `kinds` are all the saves there are. With a fault, nothing has been changed. */
export async function restoreBackup(
  file: Blob,
  kinds: readonly Save<unknown>[],
): Promise<Restored | BackupFault | StorageFault> {
  const textOf = (blob: Blob) => blob.text().catch(() => '');
  if (!isBackup(await textOf(file.slice(0, BACKUP_HEAD)))) return 'not-a-backup';
  if (file.size > MAX_BACKUP_BYTES) return 'too-large';
  const backup = readBackup(await textOf(file));
  if (typeof backup === 'string') return backup;

  await saveEdits();
  await retryNow();
  let merged!: Merged;
  try {
    await changeEntries('', (entries) => {
      merged = mergeSaves(kinds, backup, new Map([...allLocal(), ...entries]), Date.now());
      return new Map([...merged.changes].filter(inDatabase));
    });
  } catch (error) {
    return storageFaultOf(error);
  }
  const written = [...merged.changes].filter((change) => !inDatabase(change)).map(tryToWrite);

  // A way back from before would take restored words with it.
  const touched = (route: string) => merged.themes.some((id) => route === `themes/${id}`);
  dropUndoSteps(useUndoSteps.getState().filter(({ routes }) => routes.some(touched)));
  await showStored(merged.themes);
  announceLocal();
  askToPersist();
  return {
    themes: merged.themes.length,
    unreadable: merged.unreadable,
    unwritten: written.includes(false),
  };
}
