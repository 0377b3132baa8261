import { locate, seal, SPARE_MARK, type Located, type SaveFormat } from '../formats/save.ts';
import type { Changes, Entries } from '../platform/database.ts';
import { readLocal, watchLocal, writeLocal } from '../platform/local.ts';
import { notifyOnce } from './notices.ts';

function find<T>(format: SaveFormat<T>, key: string, get: (key: string) => unknown): Located<T> {
  const found = locate(format, key, get);
  if (found.setAside) notifyOnce(found.setAside);
  return found;
}

/** A small save that is read and written at once, so that not even a reload can undo a move. */
export interface LocalSave<T> {
  read: () => T | undefined;
  write: (data: T) => void;
  watch: (changed: () => void) => void;
}

/** What this tab wrote last. While it is still what is stored, it need not be parsed and checked again. */
interface Written<T> {
  key: string;
  data: T;
  text: string;
}

export function localSave<T>(format: SaveFormat<T>, base: string): LocalSave<T> {
  let written: Written<T> | undefined;
  const look = () =>
    written && readLocal(written.key) === written.text ? written : find(format, base, readLocal);
  return {
    read: () => look().data,
    write(data) {
      written = { key: look().key, data, text: seal(format, data) };
      if (!writeLocal(written.key, written.text)) notifyOnce('cannot-save');
    },
    watch: (changed) => watchLocal(base, changed),
  };
}

/** Database entries of one kind, each under its own id. */
export interface Shelf<T> {
  all: () => Promise<Map<string, T>>;
  /** Changes one entry as it is stored now; undefined is no entry. Resolves to what is then kept. */
  update: <R extends T | undefined>(id: string, change: (data: T | undefined) => R) => Promise<R>;
}

/** One transaction over the entries under a prefix. The player is told if it is not kept. */
export async function inTransaction<R>(
  prefix: string,
  work: (entries: Entries) => [R, Changes?],
): Promise<R> {
  const { transact } = await import('../platform/database.ts');
  let result!: R;
  const failure = await transact(prefix, (entries) => {
    const [value, changes] = work(entries);
    result = value;
    return changes;
  });
  if (failure) notifyOnce(failure === 'newer' ? 'newer' : 'cannot-save');
  return result;
}

export function shelf<T>(format: SaveFormat<T>, name: string): Shelf<T> {
  // The closing slash keeps an id from being taken for the start of a longer one, or for a spare.
  const keyOf = (id: string) => `${name}/${id}/`;
  // Weakly, since an entry may be megabytes and is worth keeping only between quick edits.
  let latest: WeakRef<Written<T>> | undefined;
  return {
    all: () =>
      inTransaction(`${name}/`, (entries) => {
        const all = new Map<string, T>();
        for (const key of entries.keys()) {
          if (key.includes(SPARE_MARK, key.lastIndexOf('/'))) continue;
          const { data } = find(format, key, (each) => entries.get(each));
          if (data !== undefined) all.set(key.slice(name.length + 1, -1), data);
        }
        return [all];
      }),
    update: (id, change) =>
      inTransaction(keyOf(id), (entries) => {
        const written = latest?.deref();
        const { key, data } =
          written && entries.get(written.key) === written.text
            ? written
            : find(format, keyOf(id), (each) => entries.get(each));
        const next = change(data);
        if (next === data) return [next];
        if (next === undefined) return [next, new Map([[key, undefined]])];
        const text = seal(format, next);
        latest = new WeakRef({ key, data: next, text });
        return [next, new Map([[key, text]])];
      }),
  };
}
