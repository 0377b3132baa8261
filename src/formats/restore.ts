import { migrate, type Catalogue, type Stored } from './saves/migration.ts';
import { COUNTED, locate, parseKey, seal, unseal, type Counts, type Save } from './saves/save.ts';

export interface Merged {
  /** The entries to write. */
  changes: Map<string, string>;
  /** The records that were not on the device, be they new to it or deleted from it. */
  added: Counts;
  /** How many of the backup's entries could not be read. */
  unreadable: number;
}

/** One of a backup's entries in today's format, or null if it cannot be read. */
export type Opened = { base: string; save: Save<unknown>; data: unknown; sealed: string } | null;

/** Reads a backup's entries one at a time, so that a long one need not hold up the page. */
export function* openSaves(
  catalogue: Catalogue,
  backup: readonly [string, string][],
  device: Stored,
): Generator<Opened> {
  const kinds = new Map(catalogue.kinds.map((save) => [save.key, save]));
  for (const [key, text] of migrate(new Map(backup), catalogue, device)) {
    const { kind, base } = parseKey(key);
    const save = kinds.get(kind);
    const opened = save && unseal(save, text);
    yield save && typeof opened === 'object'
      ? { base, save, data: opened.data, sealed: seal(save, opened.data) }
      : null;
  }
}

/** Merges a backup's entries into those that are `stored`, each by the rule of its kind of save. */
export function mergeSaves(backup: Iterable<Opened>, stored: Stored, now: number): Merged {
  const result: Merged = { changes: new Map(), added: {}, unreadable: 0 };
  const get = (key: string) => result.changes.get(key) ?? stored.get(key);

  function count(before: Counts = {}, after: Counts = {}): void {
    const grown = COUNTED.filter((kind) => (after[kind] ?? 0) > (before[kind] ?? 0));
    // A new theme is reported once, not word by word.
    for (const kind of grown.slice(0, 1))
      result.added[kind] = (result.added[kind] ?? 0) + (after[kind] ?? 0) - (before[kind] ?? 0);
  }

  for (const opened of backup) {
    if (!opened) {
      result.unreadable += 1;
      continue;
    }
    const { save, base } = opened;
    if (get(base) === opened.sealed) continue;
    const { key, data } = locate(save, base, get);
    const merged = data === undefined ? opened.data : save.merge(data, opened.data, now);
    const sealed = data === undefined ? opened.sealed : seal(save, merged);
    if (sealed !== get(key)) result.changes.set(key, sealed);
    count(data === undefined ? undefined : save.count?.(data), save.count?.(merged));
  }
  return result;
}
