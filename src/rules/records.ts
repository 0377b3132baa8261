// Themes, words, classes, children, assignments and results are all edited and merged by these rules.

import { believable, compareTimes } from './time.ts';

/**
 * When each field was last edited, in milliseconds since 1970. A field without a time was never
 * edited.
 */
export type EditTimes = Partial<Record<string, number>>;

export interface Edited {
  edited?: EditTimes;
}

/** Empty text, no presets and a missing field all come to ''. */
function textOf(value: unknown): string {
  const text = JSON.stringify(value) ?? '';
  return text === '""' || text === '{}' ? '' : text;
}

export const sameValue = (a: unknown, b: unknown): boolean => a === b || textOf(a) === textOf(b);

/** The time of an edit that is made now. It is later than the edit before it, even on a slow clock. */
export function timeAfter(before: number | undefined, now: number): number {
  return Math.max(now, believable(before ?? 0, now) + 1);
}

/** New values for some fields. Null clears one, since JSON would drop `undefined`. */
export type Changes<T> = {
  [Field in keyof T]?: T[Field] | (undefined extends T[Field] ? null : never);
};

/** Sets some fields. Clearing one is an edit like any other. */
export function withEdits<T extends Edited>(record: T, given: Changes<T>, now: number): T {
  const changes = Object.fromEntries(
    Object.entries(given).map(([field, value]) => [field, value ?? undefined]),
  );
  const before: Partial<Record<string, unknown>> = { ...(record as object) };
  const times = Object.entries(changes)
    .filter(([field, value]) => !sameValue(before[field], value))
    .map(([field]) => [field, timeAfter(record.edited?.[field], now)]);
  return times.length === 0
    ? { ...record, ...changes }
    : { ...record, ...changes, edited: { ...record.edited, ...Object.fromEntries(times) } };
}

/**
 * Breaks a tie between equal times: the longer value wins, so that every device gets the same
 * result.
 */
function compareValues(a: unknown, b: unknown): number {
  if (a === b) return 0;
  const [first, second] = [textOf(a), textOf(b)];
  return first.length - second.length || Number(first > second) - Number(first < second);
}

/**
 * Merges two copies of a record. Each of `fields` takes its latest edit, and all other fields come
 * from `mine`.
 */
export function mergeFields<T extends Edited>(
  mine: T,
  theirs: T,
  fields: readonly (keyof T & string)[],
  now: number,
): T {
  let merged = mine;
  for (const field of fields) {
    const time = theirs.edited?.[field];
    const order =
      compareTimes(time ?? 0, mine.edited?.[field] ?? 0, now) ||
      compareValues(theirs[field], mine[field]);
    if (order <= 0) continue;
    merged = { ...merged, [field]: theirs[field] };
    if (time !== undefined) merged.edited = { ...merged.edited, [field]: time };
  }
  return merged;
}

export const byId = <T extends { id: string }>(records: readonly T[]): Map<string, T> =>
  new Map(records.map((record) => [record.id, record]));

/** Every record of both lists once, those of `mine` first. */
export function mergeLists<T extends { id: string }>(
  mine: readonly T[],
  theirs: readonly T[],
  merge: (mine: T, theirs: T) => T,
): T[] {
  const all = byId(mine);
  for (const record of theirs) {
    const known = all.get(record.id);
    all.set(record.id, known ? merge(known, record) : record);
  }
  return [...all.values()];
}

/** Those of `records` whose ids are not in `list`. */
export function lacking<T extends { id: string }>(
  list: readonly { id: string }[],
  records: readonly T[],
): T[] {
  const rest = byId(records);
  for (const { id } of list) rest.delete(id);
  return [...rest.values()];
}

/** The time of a record's latest edit, or 0. */
export function lastEdit({ edited = {} }: Edited, now: number): number {
  return Math.max(0, ...Object.values(edited).map((time = 0) => believable(time, now)));
}

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true });
