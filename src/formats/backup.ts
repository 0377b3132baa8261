import * as v from 'valibot';
import { BACKUP_FORMAT } from './theme-file.ts';

/** About the longest text that a browser can hold. Nothing larger is written or read. */
export const MAX_BACKUP_BYTES = 500_000_000;
const VERSION = 1;

/** How much of a file's start it takes to tell a backup. */
export const BACKUP_HEAD = 200;

/** Takes saves as they are stored, so that one that is set aside is in the backup too. In parts, for a Blob. */
export function writeBackup(stored: Iterable<[string, unknown]>): string[] {
  const saves = [...stored].filter(([, text]) => typeof text === 'string');
  return [
    `{"format":"${BACKUP_FORMAT}","version":${VERSION},"saves":[`,
    ...saves.map((save, index) => (index > 0 ? ',' : '') + JSON.stringify(save)),
    ']}',
  ];
}

export type BackupFault = 'not-a-backup' | 'damaged' | 'newer' | 'too-large';

const BackupFile = v.object({
  version: v.number(),
  saves: v.array(v.tuple([v.string(), v.string()])),
});

export function isBackup(text: string): boolean {
  return text.slice(0, BACKUP_HEAD).includes(`"${BACKUP_FORMAT}"`);
}

export function readBackup(text: string): [string, string][] | BackupFault {
  if (!isBackup(text)) return 'not-a-backup';
  try {
    const json: unknown = JSON.parse(text);
    if (v.parse(v.pick(BackupFile, ['version']), json).version > VERSION) return 'newer';
    return v.parse(BackupFile, json).saves;
  } catch {
    return 'damaged';
  }
}
