import * as v from 'valibot';
import type { WordRef } from '../../rules/words/entry.ts';

/** The id that a word has now, given one that it had before a migration. */
export type WordIdOf = (ref: WordRef) => string;

/** The kinds of record that a restore reports, in the order that it names them. */
export const COUNTED = [
  'themes',
  'words',
  'classes',
  'children',
  'assignments',
  'results',
] as const;
export type Counts = Partial<Record<(typeof COUNTED)[number], number>>;

/** All there is to know of one kind of stored thing. Backups and tests go by this alone. */
export interface Save<T, Op = never> {
  /** Its key, or the start of its keys where there is one for each id. */
  key: string;
  /** localStorage is for what is small and must be saved before it shows. */
  place: 'local' | 'database';
  /** A change of shape raises it and teaches `read` the old one. */
  version: number;
  /** Throws if the data is not sound. */
  read(data: unknown, version: number): T;

  /** Joins what is here with what a backup brings. Merging twice changes nothing. */
  merge(mine: T, theirs: T, now: number): T;
  /** For a database save: the entry after one of its own operations, which was made at `at`. */
  apply?(data: T | undefined, op: Op, at: number): T | undefined;
  /** For data that points to words, whose ids a migration may change. */
  relink?(data: T, wordIdOf: WordIdOf, id: string): T;
  /** The records in it, so that a restore can say what it has added. */
  count?(data: T): Counts;
  /**
   * For local saves whose number grows. One that holds no running round is moved to the archive in
   * the database, and reads as before.
   */
  isRunning?(data: T): boolean;
  /** The key of a local save that has to be stored first, since this one would be untrue without it. */
  after?: string;
}

export function keyOf({ key, place }: Pick<Save<unknown>, 'key' | 'place'>, id = ''): string {
  // The closing slash keeps an id from being taken for the start of a longer one, or for a spare.
  if (place === 'database') return `${key}/${id}/`;
  return id ? `${key}:${id}` : key;
}

/** Takes a stored key apart. `base` is the key without the mark of a spare. */
export function parseKey(key: string): { kind: string; id: string; base: string } {
  const base = key.replace(/~\d+$/, '');
  const [, kind = '', id = ''] = /^([^/:]*)[/:]?(.*?)\/?$/s.exec(base) ?? [];
  return { kind, id, base };
}

export const isSpare = (key: string): boolean => parseKey(key).base !== key;

export type SaveFault = 'damaged' | 'newer';

const Envelope = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });

/** The version of a stored text, told from its start alone. */
export function versionOf(stored: unknown): number | undefined {
  const digits = typeof stored === 'string' && /^\{\s*"version":\s*(\d+)/.exec(stored)?.[1];
  return digits ? Number(digits) : undefined;
}

export function seal<T>(save: Save<T>, data: T): string {
  return JSON.stringify({ version: save.version, data });
}

export function unseal<T>(save: Save<T>, stored: unknown): { data: T } | SaveFault {
  try {
    const { version, data } = v.parse(Envelope, JSON.parse(v.parse(v.string(), stored)));
    return version > save.version ? 'newer' : { data: save.read(data, version) };
  } catch {
    return 'damaged';
  }
}

export interface Located<T> {
  /** Where to write. */
  key: string;
  data: T | undefined;
  /** Set while an unreadable entry has been stepped over and nothing is saved in its stead. */
  setAside?: SaveFault;
}

/**
 * Finds the entry in use for a key. An unreadable one is left exactly where it is, for the version
 * that wrote it, and `key~2`, `key~3` and so on serve instead. That needs no free space either.
 */
export function locate<T>(save: Save<T>, base: string, get: (key: string) => unknown): Located<T> {
  let setAside: SaveFault | undefined;
  for (let attempt = 1; ; attempt += 1) {
    const key = attempt === 1 ? base : `${base}~${attempt}`;
    const stored = get(key);
    if (stored === undefined) return { key, data: undefined, setAside };
    const opened = unseal(save, stored);
    if (typeof opened === 'object') return { key, data: opened.data };
    setAside = opened;
  }
}
