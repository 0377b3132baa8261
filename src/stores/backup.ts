import {
  MAX_BACKUP_BYTES,
  mergeSaves,
  readBackup,
  writeBackup,
  type BackupFault,
} from '../formats/backup.ts';
import { askToPersist } from '../platform/files.ts';
import { allLocal, announceLocal, readLocal, writeLocal } from '../platform/local.ts';
import { notifyOnce } from './notices.ts';
import { saveEdits, showStored } from './own-themes.ts';
import { inTransaction } from './saving.ts';

/** Database keys have a slash, and those of localStorage have none. */
const inDatabase = ([key]: [string, string]): boolean => key.includes('/');

export async function makeBackup(): Promise<string> {
  await saveEdits();
  return inTransaction('', (entries) => [writeBackup([...allLocal(), ...entries])]);
}

export interface Restored {
  themes: number;
  unreadable: number;
}

export async function restoreBackup(file: File): Promise<Restored | BackupFault> {
  if (file.size > MAX_BACKUP_BYTES) return 'too-large';
  const saves = readBackup(await file.text().catch(() => ''));
  if (typeof saves === 'string') return saves;

  const large = await inTransaction('', (entries) => {
    const merged = mergeSaves(saves.filter(inDatabase), (key) => entries.get(key));
    return [merged, merged.changes];
  });
  const small = mergeSaves(
    saves.filter((save) => !inDatabase(save)),
    readLocal,
  );
  for (const [key, text] of small.changes) if (!writeLocal(key, text)) notifyOnce('cannot-save');

  const themes = [...large.changes.keys()].filter((key) => key.startsWith('theme/'));
  await showStored(themes.map((key) => key.split('/')[1] ?? ''));
  announceLocal();
  askToPersist();
  return { themes: themes.length, unreadable: large.unreadable + small.unreadable };
}
