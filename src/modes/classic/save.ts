import * as v from 'valibot';
import { LIST_GAME_FIELDS, listGameSaveOf } from '../../formats/saves/lists.ts';
import { readerSince } from '../../formats/saves/older.ts';
import { Count, Misses, Texts, TWISTING_FIELDS } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import { status } from '../../rules/round/round.ts';
import { TWISTS } from '../../rules/round/twist-kinds.ts';
import { type BestRun, bestRuns } from './ranking.ts';
import { newRun, type StoredClassic } from './score.ts';

const SCORE_FIELDS = { id: v.string(), score: Count, wins: Count };
const AnyTwist = v.optional(v.picklist(TWISTS));

const Game = v.object({
  ...LIST_GAME_FIELDS,
  run: v.object({
    ...SCORE_FIELDS,
    ...TWISTING_FIELDS,
    words: v.array(v.object({ word: v.string(), points: v.optional(Count) })),
    hintsUsed: Count,
    limit: v.optional(Misses),
    solved: v.optional(Count),
    retry: v.optional(v.boolean()),
    twist: AnyTwist,
    dare: AnyTwist,
    ended: v.optional(v.boolean()),
    postponed: v.optional(v.string()),
  }),
});

/** Up to version 3 a run's words had no points and its hints no count, and at first there was only the streak. */
const OlderGame = v.pipe(
  v.object({ ...LIST_GAME_FIELDS, run: v.optional(v.looseObject({ words: Texts })) }),
  v.transform(({ run, ...game }) => {
    const wins = Math.max(
      0,
      game.streak - Number(game.round !== null && status(game.round) === 'won'),
    );
    const words = run?.words.map((word) => ({ word })) ?? [];
    return { ...game, run: { ...newRun('first'), wins, ...run, words } };
  }),
);

export const CLASSIC_SAVE: Save<StoredClassic> = {
  ...listGameSaveOf('classic', Game),
  version: 4,
  read: (data, version) =>
    v.parse(Game, version < 4 ? readerSince(3, OlderGame)(data, version) : data),
};

export const RUNS_SAVE: Save<BestRun[]> = {
  key: 'runs',
  place: 'local',
  version: 1,
  read: (data) => v.parse(v.array(v.object({ ...SCORE_FIELDS, limit: Misses, at: Count })), data),
  merge: bestRuns,
};
