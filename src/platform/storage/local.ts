const PREFIX = 'hangman:';

// These four throw if storage is full or forbidden.

export function readLocal(key: string): string | undefined {
  return localStorage.getItem(PREFIX + key) ?? undefined;
}

export function writeLocal(key: string, text: string): void {
  localStorage.setItem(PREFIX + key, text);
}

export function removeLocal(key: string): void {
  localStorage.removeItem(PREFIX + key);
}

export function allLocal(): Map<string, string> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? '']));
}

/** None if storage is forbidden. */
export function localKeys(): string[] {
  try {
    return [...allLocal().keys()];
  } catch {
    return [];
  }
}

/**
 * Calls back when another tab has written under a key, with the text that it removed if that is what
 * it did. Without a key, any may have changed.
 */
export function watchLocal(changed: (key?: string, removed?: string) => void): void {
  addEventListener('storage', ({ key, oldValue, newValue }) => {
    if (key === null || key.startsWith(PREFIX))
      changed(key?.slice(PREFIX.length), (newValue === null && oldValue) || undefined);
  });
  // A page in the back-forward cache misses storage events.
  addEventListener('pageshow', ({ persisted }) => persisted && changed());
}
