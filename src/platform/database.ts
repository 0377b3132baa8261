import { openDB, type IDBPDatabase } from 'idb';

const STORE = 'entries';

/** Some browsers never answer a request to open, and a round is waiting for the answer. */
const PATIENCE_MS = 2000;

export type Entries = Map<string, unknown>;

/** Entries to write; undefined deletes one. */
export type Changes = Map<string, string | undefined>;

/** `newer` means that a later version of the game has reshaped the database. */
export type Failure = 'newer' | 'unavailable';

/** What could not be written. It is read back from here, so that play goes on until a reload. */
const unsaved: Changes = new Map();

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  connection ??= new Promise<IDBPDatabase>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database does not answer.')), PATIENCE_MS);
    const opening = openDB('hangman', 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: () => {
        void opening.then((database) => database.close());
        connection = undefined;
      },
      terminated: () => (connection = undefined),
    });
    opening.then((database) => {
      clearTimeout(timer);
      // An answer that comes late still serves the next request.
      connection = opening;
      resolve(database);
    }, reject);
  });
  return connection;
}

/**
 * Reads the entries whose keys start with `prefix` and writes the changes made from them, all or
 * nothing, with no other tab in between. `change` always runs, if need be on what is in memory,
 * and its last run is the one that counts.
 */
export async function transact(
  prefix: string,
  change: (entries: Entries) => Changes | undefined,
): Promise<Failure | undefined> {
  const stored: Entries = new Map();

  function decide(): Changes {
    const entries = new Map(stored);
    for (const [key, text] of unsaved) {
      if (text === undefined) entries.delete(key);
      else if (key.startsWith(prefix)) entries.set(key, text);
    }
    return change(entries) ?? new Map();
  }

  try {
    const { store, done } = (await connect()).transaction(STORE, 'readwrite');
    // A failed request rejects below; this keeps the same failure from being reported twice.
    done.catch(() => {});
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    keys.forEach((key, index) => typeof key === 'string' && stored.set(key, values[index]));
    const changes = [...decide()];
    const writes = changes.map(async ([key, text]) =>
      text === undefined ? store.delete(key) : store.put(text, key),
    );
    await Promise.all([...writes, done]);
    for (const [key] of changes) unsaved.delete(key);
    return undefined;
  } catch (error) {
    for (const [key, text] of decide()) unsaved.set(key, text);
    return error instanceof Error && error.name === 'VersionError' ? 'newer' : 'unavailable';
  }
}
