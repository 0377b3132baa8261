import { isSpare } from '../../formats/saves/save.ts';
import { JOURNAL_SAVE, UNCOUNTED_SAVE } from '../../formats/saves/waiting.ts';
import { readKeys } from '../../platform/storage/database.ts';
import { localKeys } from '../../platform/storage/local.ts';
import { loadedCatalogue } from './opening.ts';
import { announceEntries, drain } from './outbox.ts';
import { migrateDevice } from './rewriting.ts';

/** Whether only a tab of an older release can have written this key. */
const isStray = (key: string): boolean =>
  isSpare(key) || [JOURNAL_SAVE.key, UNCOUNTED_SAVE.key].includes(key);

/** Takes in what closed tabs, and open ones of an older release, have left behind. Rejects if storage fails. */
export async function takeInLeftovers(): Promise<void> {
  await drain();
  if (![...localKeys(), ...(await readKeys())].some(isStray)) return;
  await announceEntries((await migrateDevice(await loadedCatalogue())).keys);
}
