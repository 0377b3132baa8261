import * as v from 'valibot';
import type { Save } from './save.ts';

// A change to the database is plain data, so that it can wait in the outbox and outlast its page.

/** What every kind of save can do, beside its own operations. */
export type AnyOp<T> = { type: 'delete' } | { type: 'merge'; data: T };

/** One operation on one entry. */
export interface EntryOp {
  kind: string;
  id: string;
  op: { type: string };
}

/** All that one action changes. It is applied in one transaction, with its own time. */
export interface Change {
  at: number;
  ops: EntryOp[];
}

export const CHANGE_SAVE: Save<Change> = {
  key: 'outbox',
  place: 'local',
  version: 1,
  read: (data) =>
    v.parse(
      v.object({
        at: v.number(),
        ops: v.array(
          v.object({ kind: v.string(), id: v.string(), op: v.looseObject({ type: v.string() }) }),
        ),
      }),
      data,
    ),
  merge: (mine) => mine,
};

export function opOn<T, Op extends EntryOp['op']>(
  save: Save<T, Op>,
  id: string,
  op: NoInfer<Op | AnyOp<T>>,
): EntryOp {
  return { kind: save.key, id, op };
}

export function applyOp<T>(
  save: Save<T>,
  data: T | undefined,
  given: EntryOp['op'],
  at: number,
): T | undefined {
  const op = given as AnyOp<T>;
  if (op.type === 'delete') return undefined;
  if (op.type === 'merge') return data === undefined ? op.data : save.merge(data, op.data, at);
  return save.apply ? save.apply(data, op, at) : data;
}
