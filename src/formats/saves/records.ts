import * as v from 'valibot';
import { mergeResults, type FinishedRound } from '../../rules/finished.ts';
import { mergeProgress, NO_PROGRESS, type Progress, shuffle } from '../../rules/words/deck.ts';
import type { WordRef } from '../../rules/words/entry.ts';
import { type EntryOp, opOn } from './change.ts';
import { readerSince } from './older.ts';
import { Count, Misses, Texts } from './round.ts';
import type { Save } from './save.ts';

/** Puts dealt words back into the deck. */
export interface Shuffle {
  type: 'shuffle';
  ids: string[];
}

export const PROGRESS_SAVE: Save<Progress, Shuffle> = {
  key: 'progress',
  place: 'database',
  version: 1,
  read: (data) => v.parse(v.object({ dealt: Texts, solved: Texts }), data),
  merge: mergeProgress,
  apply: (progress, { ids }) => progress && shuffle(progress, ids),
  relink({ dealt, solved }, wordIdOf, theme) {
    const relinked = (ids: string[]) => [
      ...new Set(ids.map((wordId) => wordIdOf({ theme, wordId }))),
    ];
    return { dealt: relinked(dealt), solved: relinked(solved) };
  },
};

const Results = v.array(
  v.object({
    at: Count,
    theme: v.string(),
    name: v.string(),
    wordId: v.string(),
    spelling: v.string(),
    won: v.boolean(),
    misses: Misses,
  }),
);

/** An entry a month, so that adding to ten years costs no more than adding to one. */
export const RESULTS_SAVE: Save<FinishedRound[]> = {
  key: 'results',
  place: 'database',
  version: 2,
  read: readerSince(2, Results),
  merge: mergeResults,
  relink: (results, wordIdOf) => results.map((result) => ({ ...result, wordId: wordIdOf(result) })),
};

export const marking = ({ theme, wordId }: WordRef, list: keyof Progress): EntryOp =>
  opOn(PROGRESS_SAVE, theme, { type: 'merge', data: { ...NO_PROGRESS, [list]: [wordId] } });

/** What a finished round adds to the statistics and to its theme's progress. */
export function recording(result: FinishedRound): EntryOp[] {
  const month = new Date(result.at).toISOString().slice(0, 7);
  const counting = opOn(RESULTS_SAVE, month, { type: 'merge', data: [result] });
  return result.won ? [counting, marking(result, 'solved')] : [counting];
}

const HighScores = v.object({ munchie: Count, wordMaze: Count });
export type HighScores = v.InferOutput<typeof HighScores>;

export const HIGH_SCORES_SAVE: Save<HighScores> = {
  key: 'high-scores',
  place: 'local',
  version: 1,
  read: (data) => v.parse(HighScores, data),
  merge: (mine, theirs) => ({
    munchie: Math.max(mine.munchie, theirs.munchie),
    wordMaze: Math.max(mine.wordMaze, theirs.wordMaze),
  }),
};
