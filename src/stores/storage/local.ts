import { keyOf, seal, type Save } from '../../formats/saves/save.ts';
import {
  allLocal,
  readLocal,
  removeLocal,
  watchLocal,
  writeLocal,
} from '../../platform/storage/local.ts';
import { archiveIsMissing, loadArchive, noteArchived, readLocalOrArchived } from './archive.ts';
import { findEntry, type Seen } from './find.ts';
import { writeFailed, writeSucceeded } from './retry.ts';

/** A small save that is read and written at once, so that not even a reload can undo a move. */
export interface LocalSave<T> {
  read: () => T | undefined;
  /** A change that cannot be saved shows all the same, and is made again once it can. Undefined removes the save. */
  change: (change: (data: T | undefined) => T | undefined) => void;
  /** For a whole state that was worked out from `read`. */
  write: (data: T) => void;
  /** Calls back when something else may have changed it. */
  watch: (changed: () => void) => void;
}

const watchers: [start: string, changed: () => void][] = [];

/** Calls `changed` when something else changes a key that begins with `start`. */
export function watchKeys(start: string, changed: () => void): void {
  watchers.push([start, changed]);
}

/** Without a key, every watcher is told. */
export function announceLocal(key?: string): void {
  for (const [start, changed] of watchers) if (!key || key.startsWith(start)) changed();
}

watchLocal((key, removed) => {
  if (key !== undefined && removed !== undefined) noteArchived(key, removed);
  // A suspended page has missed what other tabs archived in the meantime.
  if (key === undefined)
    void loadArchive().then(
      () => announceLocal(),
      () => {},
    );
  announceLocal(key);
});

/** For each key with unsaved changes, its entry as it would be with them. */
const unsavedEntries = new Map<string, () => { key: string; text: string | undefined }>();

/** Every entry, with what is still to be saved. Throws if they cannot be read. */
export function localEntries(): Map<string, string> {
  const entries = allLocal();
  for (const { key, text } of Array.from(unsavedEntries.values(), (entry) => entry()))
    if (text === undefined) entries.delete(key);
    else entries.set(key, text);
  return entries;
}

function createLocalSave<T>(save: Save<T>, base: string): LocalSave<T> {
  /** Undefined until a read has succeeded. */
  let seen: Seen<T> | undefined;

  let unsaved: ((data: T | undefined) => T | undefined)[] = [];

  const readStored = () =>
    (seen = findEntry(save, base, save.isRunning ? readLocalOrArchived : readLocal, seen));
  const withUnsaved = (data: T | undefined) =>
    unsaved.reduce<T | undefined>((value, change) => change(value), data);

  function next(): Seen<T> & { text: string | undefined } {
    const { key, data: stored } = readStored();
    const data = withUnsaved(stored);
    return { key, data, text: data === undefined ? undefined : seal(save, data) };
  }

  function flush(): void {
    try {
      const entry = unsaved.length > 0 ? next() : readStored();
      if (save.after && unsavedEntries.has(save.after))
        throw new Error('Another save comes first.');
      if (typeof entry.text !== 'string') removeLocal(entry.key);
      else if (entry.text !== seen?.text) writeLocal(entry.key, entry.text);
      [seen, unsaved] = [entry, []];
      unsavedEntries.delete(base);
      writeSucceeded(base);
    } catch (error) {
      if (unsaved.length > 0) unsavedEntries.set(base, next);
      writeFailed(base, error, retry);
    }
  }

  async function retry(): Promise<void> {
    if (save.isRunning && archiveIsMissing()) await loadArchive().catch(() => {});
    flush();
    if (unsaved.length === 0) announceLocal(base);
  }

  return {
    read() {
      try {
        readStored();
      } catch (error) {
        // The last value read is used instead, and watchers are told once the entry can be read
        // again.
        writeFailed(base, error, retry);
      }
      return withUnsaved(seen?.data);
    },
    change(change) {
      unsaved.push(change);
      flush();
    },
    write(data) {
      // If the stored state was never read, the new state is merged with it instead of overwriting
      // it.
      const neverRead = seen === undefined;
      unsaved = [(stored) => (neverRead && stored ? save.merge(stored, data, Date.now()) : data)];
      flush();
    },
    watch: (changed) => watchKeys(base, changed),
  };
}

// One instance for each key, or unsaved changes would be lost when the screen that made them
// closes.
const opened = new Map<string, unknown>();

export function localSave<T>(save: Save<T>, id?: string): LocalSave<T> {
  const base = keyOf(save, id);
  if (!opened.has(base)) opened.set(base, createLocalSave(save, base));
  return opened.get(base) as LocalSave<T>;
}
