import * as v from 'valibot';
import { EditTimesSchema } from '../../formats/edit-times.ts';
import { OUTCOME_FIELDS } from '../../formats/saves/lists.ts';
import { readerSince, upgradeParts } from '../../formats/saves/older.ts';
import { Count, RoundSchema, Texts } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import { PLAIN_ID, ThemeSchema } from '../../formats/saves/themes.ts';
import { hashOf } from '../../rules/hash.ts';
import { MAX_ANSWER } from '../../rules/round/writing.ts';
import { MAX_PUPIL_NAME } from './rules/assignment.ts';
import { type BookOp, changeBook, type Markbook, mergeBooks, resultIdOf } from './rules/marks.ts';
import { changeRoster, mergeRosters, type Roster, type RosterOp } from './rules/roster.ts';

export const PlainId = v.pipe(v.string(), v.regex(PLAIN_ID));
export const PupilName = v.pipe(v.string(), v.maxLength(MAX_PUPIL_NAME));
export const Written = v.pipe(v.string(), v.maxLength(MAX_ANSWER));
export const Outcomes = v.array(v.object(OUTCOME_FIELDS));

const PUPIL_FIELDS = { id: PlainId, name: PupilName, outcomes: Outcomes };

const Times = v.optional(EditTimesSchema);

const BOOK_FIELDS = {
  theme: ThemeSchema,
  limit: Count,
  writing: v.optional(v.boolean()),
  day: v.optional(Count),
  roster: v.optional(PlainId),
  route: v.string(),
};

const MarkbookSchema = v.object({
  ...BOOK_FIELDS,
  results: v.array(
    v.object({ ...PUPIL_FIELDS, id: v.string(), child: v.optional(PlainId), edited: Times }),
  ),
  removed: Texts,
  edited: Times,
});

/** Version 1 is the same as 2, without date, class, writing and former names. */
const OldMarkbook = v.pipe(
  v.object({
    ...BOOK_FIELDS,
    pupils: v.array(v.object({ ...PUPIL_FIELDS, formerNames: v.optional(Texts, []) })),
  }),
  v.transform(({ pupils, ...book }): Markbook => {
    const results = pupils.map(({ id, formerNames: { length: corrections }, ...result }) => ({
      id: resultIdOf(id, result.outcomes),
      ...result,
      // Their times are unknown, but a name that was corrected more often is the later.
      ...(corrections > 0 && { edited: { name: corrections } }),
    }));
    return { ...book, results, removed: [] };
  }),
);

export const MARKBOOK_SAVE: Save<Markbook, BookOp> = {
  key: 'class',
  place: 'database',
  version: 3,
  read: (data, version) => v.parse(version < 3 ? OldMarkbook : MarkbookSchema, data),
  merge: mergeBooks,
  apply: (book, op, at) => book && changeBook(book, op, at),
  count: ({ results }) => ({ assignments: 1, results: results.length }),
};

/** The id of a child from before children had ids. It is the same on every device. */
export const firstChildId = (name: string): string => hashOf(name).toString(36);

const RosterSchema = v.object({
  id: PlainId,
  name: v.string(),
  children: v.array(
    v.object({
      id: PlainId,
      name: PupilName,
      joined: v.optional(Count),
      left: v.optional(Count),
      edited: Times,
    }),
  ),
  edited: Times,
});

const OldRoster = v.pipe(
  v.object({ id: PlainId, name: v.string(), pupils: v.array(PupilName) }),
  v.transform(({ pupils, ...roster }): Roster => ({
    ...roster,
    children: [...new Set(pupils)].map((name) => ({ id: firstChildId(name), name })),
  })),
);

export const ROSTER_SAVE: Save<Roster, RosterOp> = {
  key: 'roster',
  place: 'database',
  version: 3,
  read: (data, version) => v.parse(version < 2 ? OldRoster : RosterSchema, data),
  merge: mergeRosters,
  apply: (roster, op, at) => roster && changeRoster(roster, op, at),
  count: ({ children }) => ({ classes: 1, children: children.length }),
};

const Version1 = v.object({ ...PUPIL_FIELDS, round: v.nullable(RoundSchema) });
const Run = v.object({
  ...Version1.entries,
  resultId: v.nullable(PlainId),
  child: v.optional(PlainId),
});
const Sitting = v.nullable(v.object({ ...Run.entries, previous: v.optional(Run) }));

/** Its outcomes are those before the round, in the order played. */
export type StoredRun = v.InferOutput<typeof Run> & { previous?: StoredRun };

/** One for each assignment. It is null once the teacher has deleted that on this device. */
export const PUPIL_SAVE: Save<StoredRun | null> = {
  key: 'sitting',
  place: 'local',

  version: 3,
  read(data, version) {
    if (version > 1) return readerSince(3, Sitting)(data, version);
    const run = v.parse(Version1, upgradeParts(data));
    // A finished one may have been handed in under that id.
    return { ...run, resultId: run.round ? null : run.id };
  },
  merge: (mine, theirs) => mine ?? theirs,
  isRunning: (run) => Boolean(run?.round),
};
