import { freshId } from '../id.ts';

// Each waiting change has a key of its own in localStorage, so that tabs cannot overwrite each other's.

const PREFIX = 'hangman-outbox:';

/** The names of the waiting changes. There are none if storage is forbidden. */
export function outboxNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** A name that sorts after all of `names`. The order does not go by the clock, which may be set back. */
export function nameAfter(names: readonly string[]): string {
  const last = names.reduce((most, name) => Math.max(most, parseInt(name, 10) || 0), 0);
  return `${String(last + 1).padStart(8, '0')}-${freshId()}`;
}

// These three throw if storage is full or forbidden.

export const readOutbox = (name: string): string | null => localStorage.getItem(PREFIX + name);

export const writeOutbox = (name: string, text: string): void =>
  localStorage.setItem(PREFIX + name, text);

export const removeFromOutbox = (name: string): void => localStorage.removeItem(PREFIX + name);

/** Calls back when another tab adds a change. */
export function watchOutbox(added: () => void): void {
  addEventListener(
    'storage',
    ({ key, newValue }) => key?.startsWith(PREFIX) && newValue && added(),
  );
}
