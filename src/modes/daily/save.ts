import * as v from 'valibot';
import { entriesOf, mergeInto, retired, type Migration } from '../../formats/saves/migration.ts';
import { Count, Texts } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import { type Attempt, mergeAttempts } from './rules/attempt.ts';
import { type Duels, WINNERS } from './rules/duel.ts';
import { WORDS } from './rules/puzzle.ts';

const StatusSchema = v.picklist(['playing', 'won', 'lost']);

const AttemptSchema = v.object({
  words: v.pipe(
    v.array(v.object({ tried: v.string(), penalties: Count, wrongNames: Texts })),
    v.minLength(1),
    v.maxLength(WORDS + 1),
  ),
  draft: v.optional(Texts),
  named: v.optional(v.object({ at: Count, refund: Count })),
  single: v.optional(v.object({ hinted: v.boolean() })),
  status: StatusSchema,
  misses: v.optional(Count),
});

/** In version 1 a day had one word. */
const SingleWord = v.pipe(
  v.object({ tried: v.string(), hinted: v.boolean(), status: StatusSchema }),
  v.transform(({ tried, hinted, status }): Attempt => ({
    words: [{ tried, penalties: 0, wrongNames: [] }],
    single: { hinted },
    status,
  })),
);

/** One for each language and day, so that a guess writes no more after ten years than on the first. */
export const DAY_SAVE: Save<Attempt> = {
  key: 'day',
  place: 'local',
  version: 2,
  read: (data, version) => v.parse(version < 2 ? SingleWord : AttemptSchema, data),
  merge: mergeAttempts,
  isRunning: ({ status }) => status === 'playing',
};

/** One for each language. */
export const DUELS_SAVE: Save<Duels> = {
  key: 'daily-duels',
  place: 'database',
  version: 1,
  read: (data) =>
    v.parse(
      v.record(v.string(), v.object({ keys: v.string(), winner: v.picklist(WINNERS) })),
      data,
    ),
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
};

/** The first release kept all days in one entry. */
const ALL_DAYS = {
  key: 'daily',
  read: (data: unknown) => v.parse(v.record(v.string(), SingleWord), data),
};

export const splitDays: Migration = (saves) => {
  for (const { key, data } of entriesOf(retired(ALL_DAYS), saves)) {
    for (const [id, attempt] of Object.entries(data)) mergeInto(saves, DAY_SAVE, id, attempt);
    saves.delete(key);
  }
};
