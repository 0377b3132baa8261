const PREFIX = 'hangman:';

// These three throw if storage is full or forbidden.

export function readLocal(key: string): string | undefined {
  return localStorage.getItem(PREFIX + key) ?? undefined;
}

export function writeLocal(key: string, text: string): void {
  localStorage.setItem(PREFIX + key, text);
}

export function allLocal(): Map<string, string> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? '']));
}

/** Calls back when another tab has written under a key, or without a key when any may have changed. */
export function watchLocal(changed: (key?: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) changed(key?.slice(PREFIX.length));
  });
  // A page in the back-forward cache misses storage events.
  addEventListener('pageshow', ({ persisted }) => persisted && changed());
}
