import * as v from 'valibot';
import { applyOp, type Change, CHANGE_SAVE, type EntryOp } from '../../formats/saves/change.ts';
import { Texts } from '../../formats/saves/round.ts';
import { keyOf, parseKey, type Save, seal, unseal } from '../../formats/saves/save.ts';
import { changeEntries, type Entries, type Writes } from '../../platform/storage/database.ts';
import {
  nameAfter,
  outboxNames,
  readOutbox,
  removeFromOutbox,
  watchOutbox,
  writeOutbox,
} from '../../platform/storage/outbox.ts';
import { within } from '../../platform/timeout.ts';
import { notify } from '../notices.ts';
import { databaseEntry, sealEntry } from './find.ts';
import { loadedCatalogue, migrated } from './opening.ts';
import { writeFailed, writeSucceeded } from './retry.ts';

// Every change to the database goes through here. It is written to localStorage before it shows,
// so that neither a reload nor a busy database can lose it, and any tab may then apply it.

/** The names of the changes that were applied last. They are written with them, so that none is applied twice. */
export const APPLIED = 'applied';
const NAMES_KEPT = 200;

/** localStorage holds some five million characters in all. */
const LARGEST = 100_000;
/** Saving a long list takes long enough to be felt, so it waits for a pause in the typing. */
const PAUSE_MS = 500;
/** A change that only this page knows is reported as unsaved after this long. */
const SLOW_MS = 3000;

interface Waiting extends Change {
  name: string;
  /** Whether this page has shown it. */
  shown?: boolean;
  /** Set if it is not in localStorage. */
  inMemory?: boolean;
  /** Set if it is too large for localStorage. It hears whether the change was committed. */
  settle?: (saved: boolean) => void;
}

/** The changes that this page has made or read, by name. */
const known = new Map<string, Waiting>();

/** What shows the entries of one kind. */
interface Follower {
  save: Save<unknown>;
  show: (op: EntryOp, at: number) => void;
  refresh: (ids: string[]) => Promise<void>;
}

const followers = new Map<string, Follower>();
const otherTabs = new BroadcastChannel('hangman');

export function follow(follower: Follower): void {
  followers.set(follower.save.key, follower);
}

async function refresh(keys: readonly string[]): Promise<void> {
  const parsed = [...new Set(keys)].map(parseKey);
  for (const [key, follower] of followers)
    await follower.refresh(parsed.filter(({ kind }) => kind === key).map(({ id }) => id));
}

otherTabs.addEventListener('message', ({ data }) => void refresh(v.parse(Texts, data)));

/** Shows, in every tab, entries that a restore or a migration has written. */
export function announceEntries(keys: readonly string[]): Promise<void> {
  otherTabs.postMessage(keys);
  return refresh(keys);
}

/** The changes of all tabs, the earliest first. Throws if they cannot be read. One from a newer release is left alone. */
function waiting(): Waiting[] {
  const names = new Set(outboxNames());
  for (const [name, { inMemory }] of known) if (!inMemory && !names.has(name)) known.delete(name);
  for (const name of names) {
    const opened = !known.has(name) && unseal(CHANGE_SAVE, readOutbox(name));
    if (typeof opened === 'object') known.set(name, { ...opened.data, name });
  }
  return [...known.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

const appliedIn = (entries: Entries): string[] =>
  v.parse(v.fallback(Texts, []), entries.get(APPLIED));

/** The changes that what was read does not have yet, and that may be shown. Throws if they cannot be read. */
export function stillToApply(entries: Entries): Change[] {
  const applied = new Set(appliedIn(entries));
  return waiting().filter(({ name, settle }) => !applied.has(name) && !settle);
}

/** What some changes make of the entries that were read. */
export function writesFor(
  changes: readonly Change[],
  entries: Entries,
  kinds: readonly Save<unknown>[],
): Writes {
  const changed = new Map<string, { save: Save<unknown>; key: string; data: unknown }>();
  for (const { at, ops } of changes)
    for (const { kind, id, op } of ops) {
      const save = kinds.find(({ key }) => key === kind);
      if (!save) continue;
      const { key, data } = changed.get(keyOf(save, id)) ?? databaseEntry(save, id, entries);
      changed.set(keyOf(save, id), { save, key, data: applyOp(save, data, op, at) });
    }
  return new Map(
    Array.from(changed.values(), ({ save, key, data }) => [
      key,
      data === undefined ? data : sealEntry(save, key, data),
    ]),
  );
}

const keysOf = (changes: readonly Change[]): string[] => [
  ...new Set(
    changes.flatMap(({ ops }) =>
      ops.map(({ kind, id }) => keyOf({ key: kind, place: 'database' }, id)),
    ),
  ),
];

async function apply(changes: readonly Waiting[]): Promise<void> {
  await migrated();
  const isFollowed = changes.every(({ ops }) => ops.every(({ kind }) => followers.has(kind)));
  const kinds = isFollowed
    ? Array.from(followers.values(), ({ save }) => save)
    : (await loadedCatalogue()).kinds;
  await changeEntries([APPLIED, ...keysOf(changes)], (entries) => {
    // Another tab may have applied some while this one waited for its turn.
    const [applied, left] = [appliedIn(entries), new Set(waiting())];
    const fresh = changes.filter((change) => left.has(change) && !applied.includes(change.name));
    const names = new Set([...applied.slice(-NAMES_KEPT), ...changes.map(({ name }) => name)]);
    return new Map<string, unknown>([...writesFor(fresh, entries, kinds), [APPLIED, [...names]]]);
  });
  otherTabs.postMessage(keysOf(changes));
  for (const { name, inMemory } of changes) {
    known.delete(name);
    if (!inMemory) removeFromOutbox(name);
  }
  await refresh(keysOf(changes.filter(({ shown }) => !shown)));
}

async function drainOnce(): Promise<boolean> {
  let changes: Waiting[] = [];
  try {
    changes = waiting();
    if (changes.length > 0) await apply(changes);
  } catch (error) {
    // A large change gives up, or one that does not fit would hold up all the others.
    for (const { name, settle } of changes) if (settle && known.delete(name)) settle(false);
    writeFailed(APPLIED, error, drain);
    return false;
  }
  for (const { settle } of changes) settle?.(true);
  writeSucceeded(APPLIED);
  return true;
}

let running: Promise<unknown> = Promise.resolve();
let next: Promise<boolean> | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

/** Applies all waiting changes in one transaction, and resolves to whether that worked. If not, it is tried again later. */
export function drain(): Promise<boolean> {
  clearTimeout(pause);
  return (next ??= running.then(() => {
    next = undefined;
    return (running = drainOnce());
  }));
}

function drainAfter(milliseconds: number): void {
  clearTimeout(pause);
  pause = setTimeout(() => void drain(), milliseconds);
}

// The other tab goes first, but it may be closed by then.
watchOutbox(() => drainAfter(3 * PAUSE_MS));

const nextName = (): string => nameAfter([...outboxNames(), ...known.keys()]);

/** Makes a change that shows only once it is committed. Resolves to false, with nothing changed, if that fails. */
export function commit(...ops: EntryOp[]): Promise<boolean> {
  return new Promise((settle) => {
    const name = nextName();
    known.set(name, { name, at: Date.now(), ops, inMemory: true, settle });
    void drain();
  });
}

/**
 * Makes one action's changes, and resolves to whether they were made. They show at once, unless they
 * are too large for localStorage. If that is full, they wait in memory and the player is told.
 */
export async function send(...ops: EntryOp[]): Promise<boolean> {
  const text = seal(CHANGE_SAVE, { at: Date.now(), ops });
  if (text.length > LARGEST) {
    const saved = await commit(...ops);
    if (!saved) notify('not-saved');
    return saved;
  }

  // As any other page would read it.
  const change: Waiting = { ...JSON.parse(text).data, name: nextName(), shown: true };
  known.set(change.name, change);
  try {
    writeOutbox(change.name, text);
    drainAfter(PAUSE_MS);
  } catch {
    change.inMemory = true;
    within(SLOW_MS, drain()).catch((error: unknown) => writeFailed(APPLIED, error, drain));
  }
  for (const op of change.ops) followers.get(op.kind)?.show(op, change.at);
  return true;
}

/** Whether all that was sent would outlast this page. */
export const isAllSafe = (): boolean => ![...known.values()].some(({ inMemory }) => inMemory);
