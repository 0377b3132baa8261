import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { within } from '../timeout.ts';

const STORE = 'entries';

/** Some browsers never answer a request to open, or open and then answer nothing. */
const PATIENCE_MS = 5000;
/** A write may have to wait for its turn behind another tab's long one. */
const TURN_MS = 15_000;
/** Once it has answered, reading everything may still take a while. */
const READING_MS = 60_000;

export type Entries = Map<string, unknown>;

/** Entries to write; undefined deletes one. */
export type Writes<Value = string> = Map<string, Value | undefined>;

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
    if (storageFaultOf(error) !== 'unavailable') throw error;
    if (database) disconnect(database);
    if (again && nameOf(error) !== 'TimeoutError') return connected(work, false);
    throw error;
  }
}

type Transaction = IDBPTransaction<unknown, [typeof STORE], 'readonly' | 'readwrite'>;

/** Reads in a transaction. One that does not answer is ended, so that it can write nothing later. */
async function answered<T>(transaction: Transaction, read: () => Promise<T>): Promise<T> {
  // A failed request rejects by itself; this keeps the same failure from being reported twice.
  transaction.done.catch(() => {});
  try {
    const first = within(
      transaction.mode === 'readonly' ? PATIENCE_MS : TURN_MS,
      transaction.store.getKey(''),
    );
    return (await Promise.all([within(READING_MS, read()), first]))[0];
  } catch (error) {
    if (nameOf(error) === 'TimeoutError') transaction.abort();
    throw error;
  }
}

async function entriesIn(transaction: Transaction, prefixes: readonly string[]): Promise<Entries> {
  const { store } = transaction;
  const read = (prefix: string) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    return Promise.all([store.getAllKeys(range), store.getAll(range)]);
  };
  const found = await answered(transaction, () => Promise.all(prefixes.map(read)));
  return new Map(
    found.flatMap(([keys, values]) =>
      keys.flatMap((key, index) => (typeof key === 'string' ? [[key, values[index]]] : [])),
    ),
  );
}

/** Rejects if they cannot be read. */
export async function readKeys(): Promise<string[]> {
  const keys = await connected((database) => {
    const transaction = database.transaction(STORE);
    return answered(transaction, () => transaction.store.getAllKeys());
  });
  return keys.filter((key) => typeof key === 'string');
}

/** The entries whose keys start with one of `prefixes`. Rejects if they cannot be read. */
export function readEntries(...prefixes: string[]): Promise<Entries> {
  return connected((database) => entriesIn(database.transaction(STORE), prefixes));
}

/**
 * Reads the entries under some prefixes and writes what `change` makes of them, all or nothing, with
 * no other tab in between. It may run twice, but only ever on what was really read.
 */
export function changeEntries(
  prefixes: readonly string[],
  change: (entries: Entries) => Writes<unknown>,
): Promise<void> {
  return connected(async (database) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const writes = change(await entriesIn(transaction, prefixes));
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
