import * as v from 'valibot';
import { Count, Misses, RoundSchema } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import { PLAIN_ID, ThemeSchema } from '../../formats/saves/themes.ts';
import { MAX_ANSWER } from '../../rules/round/writing.ts';
import { MAX_PUPIL_NAME, type PupilRun } from './rules/assignment.ts';
import { mergeBooks, type Markbook } from './rules/marks.ts';
import { mergeRosters, type Roster } from './rules/roster.ts';

export const PlainId = v.pipe(v.string(), v.regex(PLAIN_ID));
export const PupilName = v.pipe(v.string(), v.maxLength(MAX_PUPIL_NAME));
export const Written = v.pipe(v.string(), v.maxLength(MAX_ANSWER));
export const WordResults = v.array(
  v.object({ won: v.boolean(), misses: Misses, hinted: v.boolean(), written: v.optional(Written) }),
);

const PUPIL_FIELDS = { id: PlainId, name: PupilName, outcomes: WordResults };

const MarkbookSchema = v.object({
  theme: ThemeSchema,
  limit: Count,
  writing: v.optional(v.boolean()),
  day: v.optional(Count),
  roster: v.optional(PlainId),
  route: v.string(),

  pupils: v.array(v.object({ ...PUPIL_FIELDS, formerNames: v.optional(v.array(PupilName)) })),
});

export const MARKBOOK_SAVE: Save<Markbook> = {
  key: 'class',
  place: 'database',
  // Version 1 is the same, without date, class, writing and former names.
  version: 2,
  read: (data) => v.parse(MarkbookSchema, data),
  merge: mergeBooks,
};

export const ROSTER_SAVE: Save<Roster> = {
  key: 'roster',
  place: 'database',
  version: 1,
  read: (data) =>
    v.parse(v.object({ id: PlainId, name: v.string(), pupils: v.array(PupilName) }), data),
  merge: mergeRosters,
};

const Version1 = v.object({ ...PUPIL_FIELDS, round: v.nullable(RoundSchema) });
const Run = v.object({ ...Version1.entries, resultId: v.nullable(PlainId) });
const Version2 = v.object({ ...Run.entries, previous: v.optional(Run) });

/** One for each assignment. */
export const PUPIL_SAVE: Save<PupilRun> = {
  key: 'sitting',
  place: 'local',
  version: 2,
  read(data, version) {
    if (version > 1) return v.parse(Version2, data);
    const run = v.parse(Version1, data);
    // A finished one may have been handed in under that id.
    return { ...run, resultId: run.round ? null : run.id };
  },
  merge: (mine) => mine,
};

export const SAVES: Save<unknown>[] = [MARKBOOK_SAVE, ROSTER_SAVE, PUPIL_SAVE];
