import { parseKey, unseal, type Save } from '../../formats/saves/save.ts';
import { changeEntries } from '../../platform/storage/database.ts';
import { writeNote } from '../../platform/storage/device-notes.ts';
import { allLocal, readLocal, removeLocal, writeLocal } from '../../platform/storage/local.ts';
import { ARCHIVE, loadArchive, noteArchived } from './archive.ts';

/**
 * Unfinished rounds fill localStorage too. If a kind of save has more than this, all of its rounds
 * are archived.
 */
const MOST_RUNNING = 50;

/** Whether a local entry belongs in the archive. One that cannot be read stays where it is. */
export function isFinished(save: Save<unknown> | undefined, text: unknown): boolean {
  const opened = save?.isRunning && unseal(save, text);
  return typeof opened === 'object' && !save?.isRunning?.(opened.data);
}

/** Moves finished rounds from localStorage to the database. Rejects if storage fails, with nothing lost. */
export async function archiveFinished(kinds: readonly Save<unknown>[]): Promise<void> {
  const local = [...allLocal()];
  const moving = kinds
    .filter((save) => 'isRunning' in save)
    .flatMap((save) => {
      const own = local.filter(([key]) => parseKey(key).kind === save.key);
      const finished = own.filter(([, text]) => isFinished(save, text));
      return own.length - finished.length > MOST_RUNNING ? own : finished;
    });
  if (moving.length === 0) return;
  await loadArchive();
  await changeEntries([], () => new Map(moving.map(([key, text]) => [ARCHIVE + key, text])));
  // A round that has changed in the meantime stays in localStorage.
  for (const [key, text] of moving.filter(([each, was]) => readLocal(each) === was)) {
    // With localStorage full, the note fits only after an entry has gone.
    noteArchived(key, text);
    removeLocal(key);
    if (!writeNote('archived', 1)) return writeLocal(key, text);
  }
}
