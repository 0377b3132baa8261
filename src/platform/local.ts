const PREFIX = 'hangman:';

/** What could not be written. It is read back from here, so that play goes on until a reload. */
const unsaved = new Map<string, string>();

export function readLocal(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or forbidden. */
export function writeLocal(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** Calls back when another tab may have written under a key that starts like this. */
export function watchLocal(start: string, changed: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX + start)) changed();
  });
  // A page in the back-forward cache misses storage events.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) changed();
  });
}
