import * as v from 'valibot';

/** One kind of stored thing. A change of shape raises `version` and teaches `read` the old one. */
export interface SaveFormat<T> {
  version: number;
  /** Throws if the data is not sound. */
  read: (data: unknown, version: number) => T;
}

/** A format that has not changed since it was first released. */
export function firstVersion<T>(schema: v.GenericSchema<unknown, T>): SaveFormat<T> {
  return { version: 1, read: (data) => v.parse(schema, data) };
}

export type Unreadable = 'damaged' | 'newer';

const Envelope = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });

export function seal<T>(format: SaveFormat<T>, data: T): string {
  return JSON.stringify({ version: format.version, data });
}

export function unseal<T>(format: SaveFormat<T>, stored: unknown): { data: T } | Unreadable {
  try {
    const { version, data } = v.parse(Envelope, JSON.parse(v.parse(v.string(), stored)));
    return version > format.version ? 'newer' : { data: format.read(data, version) };
  } catch {
    return 'damaged';
  }
}

export interface Located<T> {
  /** Where to write. */
  key: string;
  data: T | undefined;
  /** Set while an unreadable entry has been stepped over and nothing is saved in its stead. */
  setAside: Unreadable | undefined;
}

export const SPARE_MARK = '~';

/**
 * Finds the entry in use for a key. An unreadable one is left exactly where it is, for the version
 * that wrote it, and `key~2`, `key~3` and so on serve instead. That needs no free space either.
 */
export function locate<T>(
  format: SaveFormat<T>,
  base: string,
  get: (key: string) => unknown,
): Located<T> {
  let setAside: Unreadable | undefined;
  for (let attempt = 1; ; attempt += 1) {
    const key = attempt === 1 ? base : base + SPARE_MARK + attempt;
    const stored = get(key);
    if (stored === undefined) return { key, data: undefined, setAside };
    const opened = unseal(format, stored);
    if (typeof opened === 'object') return { key, data: opened.data, setAside: undefined };
    setAside = opened;
  }
}
