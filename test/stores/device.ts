// A device whose storage can be made to fail, and the game's stores as a page would load them.
import 'fake-indexeddb/auto';
import { IDBDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';

const MODULES = import.meta.glob([
  '../../src/stores/**/*.ts',
  '../../src/engine/{*.ts,GuestScreen.tsx}',
  '../../src/modes/**/{store,post,progress,learners}.ts',
  '../../src/tools/class/**/{markbooks,collecting,rosters,deleting,pupil}.ts',
  '../../src/app/catalogue.ts',
  '!**/import*.ts',
  '!**/{sounds,voice}.ts',
]);

const tick = () => new Promise((resolve) => setImmediate(resolve));
const fail = (name) => {
  throw new DOMException(name, name);
};

/** What goes wrong on the device in use. `times` is how often, before it mends by itself. */
let fault = { kind: '', times: 0 };
const strikes = (kind) => fault.kind === kind && fault.times-- > 0;

export const FAULTS = [
  'slow',
  'silent',
  'throw',
  'abort',
  'closed',
  'full',
  'unreadable',
  'stalled',
];

const connections = new Set();

export function breakStorage(kind, times = Infinity) {
  fault = { kind, times };
  if (['slow', 'silent', 'throw', 'closed'].includes(kind))
    for (const each of connections) each.close();
}

export const mendStorage = () => breakStorage('', 0);

function wrap(prototype, name, wrapper) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    return wrapper(() => original.apply(this, args), this, args);
  };
}

wrap(IDBFactory.prototype, 'open', (open) => {
  if (strikes('throw')) fail('UnknownError');
  const delay = (strikes('slow') && 3000) || (strikes('silent') && 60_000);
  const request = open();
  request.addEventListener('success', () => connections.add(request.result));
  const listen = request.addEventListener.bind(request);
  if (delay)
    request.addEventListener = (type, heard) =>
      listen(type, type === 'success' ? () => setTimeout(() => heard(), delay) : heard);
  return request;
});
wrap(IDBDatabase.prototype, 'transaction', (begin, _, [, mode]) =>
  mode !== 'versionchange' && strikes('unreadable') ? fail('UnknownError') : begin(),
);
// The database is open, and a transaction never gets its turn.
wrap(IDBObjectStore.prototype, 'getKey', (get, store) => {
  const request = get();
  if (!strikes('stalled')) return request;
  request.addEventListener = () => {};
  // A request at a time keeps it from ending by itself.
  const linger = () => (store.count('').onsuccess = linger);
  linger();
  return request;
});
const aborted = new WeakSet();
wrap(IDBObjectStore.prototype, 'put', (put, { transaction }) => {
  if (strikes('full')) fail('QuotaExceededError');
  const request = put();
  if (!aborted.has(transaction) && strikes('abort')) {
    aborted.add(transaction);
    queueMicrotask(() => transaction.abort());
  }
  return request;
});

function localStorageOf(device) {
  const methods = {
    getItem: (key) => (strikes('unreadable') ? fail('UnknownError') : (device.local[key] ?? null)),
    setItem(key, text) {
      if (strikes('full')) fail('QuotaExceededError');
      device.written += text.length;
      device.local[key] = text;
    },
    removeItem: (key) => delete device.local[key],
  };
  return new Proxy(device.local, { get: (local, key) => methods[key] ?? local[key] });
}

export const newDevice = () => ({ database: new IDBFactory(), local: {}, written: 0 });

/** Lets storage answer, and so many seconds pass. */
export async function pass(seconds = 0) {
  for (let second = 0; second <= seconds; second += 1) {
    for (let count = 0; count < 40; count += 1) await tick();
    if (second < seconds) await vi.advanceTimersByTimeAsync(1000);
  }
}

/** Waits for work, however long storage keeps it waiting. */
export async function done(work) {
  let over = false;
  const watched = Promise.resolve(work).finally(() => (over = true));
  watched.catch(() => {});
  for (await pass(); !over;) await pass(1);
  return watched;
}

/** Closes the page that is open, and opens one on a device. Returns all that its stores export. */
export async function openPage(device = newDevice(), now = '2027-01-10T12:00Z') {
  if (vi.isFakeTimers()) vi.clearAllTimers();
  vi.useFakeTimers({
    now: new Date(now),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'Date'],
  });
  vi.stubGlobal('indexedDB', device.database);
  vi.stubGlobal('localStorage', localStorageOf(device));
  sessionStorage.clear();
  vi.stubGlobal(
    'BroadcastChannel',
    class extends EventTarget {
      postMessage() {}
    },
  );
  vi.resetModules();
  const game = {};
  const { openStorage } = await import('../../src/stores/storage/opening.ts');
  const { CATALOGUE } = await import('../../src/app/catalogue.ts');
  await done(openStorage(async () => CATALOGUE).catch(() => {}));
  for (const load of Object.values(MODULES)) Object.assign(game, await load());
  game.classicGame = game.classicGames.guess;
  game.practiceGame = game.practiceOf('');
  return game;
}

/** All that is really stored on the device once the outbox has had its turn, by key. */
export async function stored({ database, local }) {
  if (vi.isFakeTimers()) await pass(1);
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const entries = Object.entries(local)
    .filter(([key]) => key.startsWith('hangman:'))
    .map(([key, text]) => [key.replace('hangman:', ''), text]);
  if ((await database.databases()).length > 0) {
    const store = (await result(database.open('hangman')))
      .transaction('entries')
      .objectStore('entries');
    const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    entries.push(...keys.map((key, index) => [key, texts[index]]));
  }
  return Object.fromEntries(
    entries.filter(([key]) => key !== 'applied').map(([key, text]) => [key, JSON.parse(text).data]),
  );
}

export async function restore(game, backup) {
  return done(game.restoreBackup(backup, game.CATALOGUE));
}

export const type = (store, letters) =>
  Array.from(letters, (letter) => store.act({ type: 'letter', letter }));
export const wordIn = (store) => store.latest().round.puzzle.word;

afterEach(() => {
  mendStorage();
  vi.useRealTimers();
});

/** Writes texts by key, as an older release would have. */
export async function store({ database, local }, texts) {
  const opening = database.open('hangman', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction('entries', 'readwrite');
  for (const [key, text] of Object.entries(texts))
    if (key.includes('/')) transaction.objectStore('entries').put(text, key);
    else local[`hangman:${key}`] = text;
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** Keeps the database busy with another transaction for so many seconds. */
export async function occupy(device, seconds) {
  const opening = device.database.open('hangman');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const entries = opening.result.transaction('entries', 'readwrite').objectStore('entries');
  const until = Date.now() + 1000 * seconds;
  const linger = () => Date.now() < until && (entries.count('').onsuccess = linger);
  linger();
}
