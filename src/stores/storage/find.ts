import { locate, type Save } from '../../formats/saves/save.ts';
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
