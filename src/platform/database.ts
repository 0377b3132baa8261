import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { within } from './patience.ts';

const STORE = 'entries';

/** Some browsers never answer a request to open. */
const PATIENCE_MS = 5000;

export type Entries = Map<string, unknown>;

/** Entries to write; undefined deletes one. */
export type Writes = Map<string, string | undefined>;

/** `newer` means that a later version of the game has reshaped the database. */
export type StorageFault = 'full' | 'newer' | 'unavailable';

const nameOf = (error: unknown): unknown => Object(error).name;

export function storageFaultOf(error: unknown): StorageFault {
  if (nameOf(error) === 'VersionError') return 'newer';
  return nameOf(error) === 'QuotaExceededError' ? 'full' : 'unavailable';
}

let connection: IDBPDatabase | undefined;
let connecting: Promise<IDBPDatabase> | undefined;

function disconnect(database: IDBPDatabase): void {
  if (connection === database) connection = undefined;
  database.close();
}

async function open(): Promise<IDBPDatabase> {
  const database: IDBPDatabase = await openDB('hangman', 1, {
    upgrade: (created) => created.createObjectStore(STORE),
    blocking: () => disconnect(database),
    terminated: () => disconnect(database),
  });
  // An answer that comes late still serves the next request, unless a later one was quicker.
  if (connection) database.close();
  return (connection ??= database);
}

function connect(): IDBPDatabase | Promise<IDBPDatabase> {
  return (
    connection ??
    (connecting ??= within(PATIENCE_MS, open()).finally(() => (connecting = undefined)))
  );
}

/** Safari drops its connections in the background, so a failure gets one more try on a new one. */
async function connected<T>(
  work: (database: IDBPDatabase) => Promise<T>,
  again = true,
): Promise<T> {
  let database: IDBPDatabase | undefined;
  try {
    database = await connect();
    return await work(database);
  } catch (error) {
    if (storageFaultOf(error) !== 'unavailable' || nameOf(error) === 'TimeoutError') throw error;
    if (database) disconnect(database);
    if (again) return connected(work, false);
    throw error;
  }
}

async function entriesIn(
  { store, done }: IDBPTransaction<unknown, [typeof STORE], 'readonly' | 'readwrite'>,
  prefix: string,
): Promise<Entries> {
  // A failed request rejects by itself; this keeps the same failure from being reported twice.
  done.catch(() => {});
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(
    keys.flatMap((key, index) => (typeof key === 'string' ? [[key, values[index]]] : [])),
  );
}

/** The entries whose keys start with `prefix`. Rejects if they cannot be read. */
export function readEntries(prefix: string): Promise<Entries> {
  return connected((database) => entriesIn(database.transaction(STORE), prefix));
}

/**
 * Reads those entries and writes what `change` makes of them, all or nothing, with no other tab in
 * between. It may run twice, but only ever on what was really read.
 */
export function changeEntries(prefix: string, change: (entries: Entries) => Writes): Promise<void> {
  return connected(async (database) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const writes = change(await entriesIn(transaction, prefix));
    const { store } = transaction;
    try {
      // Each is reported with the transaction, which alone knows the real cause.
      for (const [key, text] of writes)
        (text === undefined ? store.delete(key) : store.put(text, key)).catch(() => {});
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await transaction.done.catch((error: unknown) => Promise.reject(transaction.error ?? error));
  });
}
