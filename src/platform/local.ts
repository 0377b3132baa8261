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

export function allLocal(): Map<string, string> {
  const all = new Map<string, string>();
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) all.set(key.slice(PREFIX.length), String(text));
    }
  } catch {
    // Then all there is is in memory.
  }
  return new Map([...all, ...unsaved]);
}

const watchers: [start: string, changed: () => void][] = [];

/** Calls back when something else may have written under a key that starts like this. */
export function watchLocal(start: string, changed: () => void): void {
  watchers.push([PREFIX + start, changed]);
}

/** Without a key, every watcher is told. */
export function announceLocal(key?: string | null): void {
  for (const [start, changed] of watchers) if (!key || key.startsWith(start)) changed();
}

addEventListener('storage', ({ key }) => announceLocal(key));
// A page in the back-forward cache misses storage events.
addEventListener('pageshow', ({ persisted }) => persisted && announceLocal());
