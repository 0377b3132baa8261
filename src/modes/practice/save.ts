import * as v from 'valibot';
import { EditTimesSchema } from '../../formats/edit-times.ts';
import { readerSince } from '../../formats/saves/older.ts';
import { Count, relinkGame, SHOWING_FIELDS } from '../../formats/saves/round.ts';
import type { Save, WordIdOf } from '../../formats/saves/save.ts';
import { dayOf } from '../../rules/days.ts';
import { mergeFields, mergeLists } from '../../rules/records.ts';
import { type Memory, mergeMemories, remember } from './rules/memory.ts';
import { type Practice, SESSION_KINDS } from './rules/session.ts';
import { afterLook, mergeTries, type Try, withTry } from './rules/tries.ts';

/** The id under which a learner's progress in a theme is saved. */
export const progressId = (learner: string, theme: string): string =>
  learner ? `${learner}:${theme}` : theme;

export function parseProgressId(id: string): [learner: string, theme: string] {
  const at = id.indexOf(':');
  return [id.slice(0, Math.max(0, at)), id.slice(at + 1)];
}

function relinkWords<T extends { wordId: string }>(
  words: T[],
  wordIdOf: WordIdOf,
  id: string,
): T[] {
  const [, theme] = parseProgressId(id);
  return words.map((word) => ({ ...word, wordId: wordIdOf({ theme, wordId: word.wordId }) }));
}

/** A word that has been written. `lookedAt` is when the list's spellings were last on screen. */
export interface Answered {
  type: 'answered';
  answer: Omit<Try, 'at'>;
  lookedAt: number;
}

const WORD_FIELDS = { wordId: v.string(), spelling: v.optional(v.string()), day: Count };

/** One for each learner and theme. */
export const MEMORIES_SAVE: Save<Memory[], Answered> = {
  key: 'memories',
  place: 'database',
  version: 3,
  read: readerSince(2, v.array(v.object({ ...WORD_FIELDS, step: Count, due: Count }))),
  merge: (mine, theirs, now) => mergeMemories(mine, theirs, dayOf(new Date(now))),
  apply: (memories, { answer, lookedAt }, at) =>
    remember(memories ?? [], afterLook({ ...answer, at }, lookedAt)),
  relink: relinkWords,
};

const TRY_FIELDS = { written: v.optional(v.string()), seen: v.optional(v.boolean()) };

/** Like the memories, one for each learner and theme. */
export const TRIES_SAVE: Save<Try[], Answered> = {
  key: 'tries',
  place: 'database',
  version: 2,
  read: (data) => v.parse(v.array(v.object({ ...WORD_FIELDS, ...TRY_FIELDS, at: Count })), data),
  merge: mergeTries,
  apply: (tries, { answer, lookedAt }, at) =>
    withTry(tries ?? [], afterLook({ ...answer, at }, lookedAt)),
  relink: relinkWords,
};

/** The `id` is that of a theme or folder. */
const TestDays = v.array(
  v.object({ id: v.string(), day: v.optional(Count), edited: v.optional(EditTimesSchema) }),
);
export type TestDay = v.InferOutput<typeof TestDays>[number];

/** One for each learner. */
export const TEST_DAYS_SAVE: Save<TestDay[]> = {
  key: 'test-days',
  place: 'local',
  version: 1,
  read: (data) => v.parse(TestDays, data),
  merge: (mine, theirs, now) => mergeLists(mine, theirs, (a, b) => mergeFields(a, b, ['day'], now)),
};

const PracticeSchema = v.object({
  ...SHOWING_FIELDS,
  kind: v.optional(v.picklist(SESSION_KINDS), 'deck'),
  day: v.optional(Count),
  again: v.optional(v.boolean()),
  results: v.optional(
    v.array(
      v.object({ ...TRY_FIELDS, theme: v.string(), wordId: v.string(), spelling: v.string() }),
    ),
    [],
  ),
  queue: v.array(
    v.object({
      theme: v.string(),
      wordId: v.string(),
      write: v.optional(v.boolean()),
      again: v.optional(v.boolean()),
    }),
  ),
  introduced: v.boolean(),
});

export const PRACTICE_SAVE: Save<Practice> = {
  key: 'practice',
  place: 'local',
  version: 3,
  read: readerSince(3, PracticeSchema),
  merge: (mine) => mine,
  relink: (game, wordIdOf) => ({
    ...relinkGame(game, wordIdOf),
    queue: game.queue.map((ref) => ({ ...ref, wordId: wordIdOf(ref) })),
    results: game.results.map((ref) => ({ ...ref, wordId: wordIdOf(ref) })),
  }),
};
