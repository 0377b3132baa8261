// What this browser notes about itself. None of it is in a backup.

const PREFIX = 'hangman-device:';

/** Empty if there is none, or if storage is forbidden. */
export function readDeviceText(name: string): string {
  try {
    return localStorage.getItem(PREFIX + name) ?? '';
  } catch {
    return '';
  }
}

/** An empty text removes it. Returns whether that worked. */
export function writeDeviceText(name: string, text: string): boolean {
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}

type Note =
  /** The number of the latest migration that has run here. */
  | 'migrated'
  /** Set once saves have been moved to the archive in the database. */
  | 'archived'
  /** Set once installing has been offered. */
  | 'offered'
  /** The time of the latest backup. */
  | 'backed-up'
  /** Set once the player has chosen to go on in Safari, without installing. */
  | 'stays'
  /** Set once the installed app has offered to take over Safari's data. */
  | 'greeted';

export const readNote = (note: Note): number => Number(readDeviceText(note)) || 0;

export const writeNote = (note: Note, value: number): boolean =>
  writeDeviceText(note, String(value));

/** The route that the installed app opens on. */
export const readLeftOff = (): string => readDeviceText('left-off');

export const writeLeftOff = (route: string): boolean => writeDeviceText('left-off', route);
