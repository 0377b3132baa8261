import { create } from 'zustand';
import { readNote, writeNote } from '../../platform/storage/device-notes.ts';

/** When a backup was last saved from this browser, in milliseconds since 1970; 0 for never. */
export const useLastBackup = create<number>(() => readNote('backed-up'));

export function noteBackup(): void {
  const now = Date.now();
  writeNote('backed-up', now);
  useLastBackup.setState(now, true);
}
