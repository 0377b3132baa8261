import { keyOf, locate, type Save, seal } from '../../formats/saves/save.ts';
import type { Entries } from '../../platform/storage/database.ts';
import { notifyOnce } from '../notices.ts';

/** An entry as this tab last saw it. While its text is the same, it need not be parsed and checked again. */
export interface Seen<T> {
  key: string;
  text: unknown;
  data: T | undefined;
}

/** Finds the entry in use for a key, and tells the player if one had to be set aside. */
export function findEntry<T>(
  save: Save<T>,
  base: string,
  get: (key: string) => unknown,
  seen?: Seen<T>,
): Seen<T> {
  if (seen?.text !== undefined && get(seen.key) === seen.text) return seen;
  const { key, data, setAside } = locate(save, base, get);
  if (setAside) notifyOnce(setAside);
  return { key, data, text: get(key) };
}

/** By kind, the entry that was written last. Weakly held, since it may take megabytes and is worth keeping only between quick edits. */
const written = new Map<string, WeakRef<Seen<unknown>>>();

export function databaseEntry<T>(save: Save<T>, id: string, entries: Entries): Seen<T> {
  const [base, seen] = [keyOf(save, id), written.get(save.key)?.deref()];
  return findEntry(
    save,
    base,
    (key) => entries.get(key),
    seen?.key === base ? (seen as Seen<T>) : undefined,
  );
}

export function sealEntry<T>(save: Save<T>, key: string, data: T): string {
  const text = seal(save, data);
  written.set(save.key, new WeakRef({ key, text, data }));
  return text;
}
