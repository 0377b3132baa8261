import * as v from 'valibot';
import type { Save } from '../../formats/saves/save.ts';
import { mergeAttempts, type Attempt } from './rules.ts';

const AttemptSchema = v.object({
  tried: v.string(),
  hinted: v.boolean(),
  status: v.picklist(['playing', 'won', 'lost']),
});

/** One for each language and day, so that a guess writes no more after ten years than on the first. */
export const DAY_SAVE: Save<Attempt> = {
  key: 'day',
  place: 'local',
  version: 1,
  read: (data) => v.parse(AttemptSchema, data),
  merge: mergeAttempts,
};

/** All days in one entry, as older releases write them. It is read, and changed only by a restore. */
export const ALL_DAYS_SAVE: Save<Record<string, Attempt>> = {
  key: 'daily',
  place: 'local',
  version: 1,
  read: (data) => v.parse(v.record(v.string(), AttemptSchema), data),
  merge: (mine, theirs) => ({
    ...theirs,
    ...Object.fromEntries(
      Object.entries(mine).map(([key, attempt]) => [
        key,
        mergeAttempts(attempt, theirs[key] ?? attempt),
      ]),
    ),
  }),
};

export const SAVES: Save<unknown>[] = [DAY_SAVE, ALL_DAYS_SAVE];
