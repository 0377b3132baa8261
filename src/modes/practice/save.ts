import * as v from 'valibot';
import { Count, GAME_FIELDS, relinkGame, writeGame } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import { readWordId, writeWordId } from '../../formats/saves/word-id.ts';
import { dayOf } from '../../rules/days.ts';
import { mergeMemories, type Memory, type Practice } from './rules.ts';

const Memories = v.array(v.object({ word: v.string(), step: Count, due: Count, day: Count }));

export const MEMORIES_SAVE: Save<Memory[]> = {
  key: 'memories',
  place: 'database',
  version: 1,
  read: (data) => v.parse(Memories, data).map(readWordId),
  write: (memories) => memories.map(writeWordId),
  merge: (mine, theirs, now) => mergeMemories(mine, theirs, dayOf(new Date(now))),
  relink: (memories, wordIdOf, theme) =>
    memories.map((memory) => ({ ...memory, wordId: wordIdOf({ theme, wordId: memory.wordId }) })),
};

const PracticeSchema = v.object({
  ...GAME_FIELDS,
  queue: v.array(
    v.object({
      theme: v.string(),
      word: v.string(),
      write: v.optional(v.boolean()),
      again: v.optional(v.boolean()),
    }),
  ),
  introduced: v.boolean(),
});

export const PRACTICE_SAVE: Save<Practice> = {
  key: 'practice',
  place: 'local',
  // Version 1 is the same, without pictures, the hints' language and writing.
  version: 2,
  read(data) {
    const game = v.parse(PracticeSchema, data);
    return { ...game, queue: game.queue.map(readWordId) };
  },
  write: (game) => ({ ...writeGame(game), queue: game.queue.map(writeWordId) }),
  merge: (mine) => mine,
  relink: (game, wordIdOf) => ({
    ...relinkGame(game, wordIdOf),
    queue: game.queue.map((ref) => ({ ...ref, wordId: wordIdOf(ref) })),
  }),
};

export const SAVES: Save<unknown>[] = [MEMORIES_SAVE, PRACTICE_SAVE];
