import * as v from 'valibot';
import type { Attempts } from '../rules/hangman/daily.ts';
import type { Memory, Practice } from '../rules/hangman/practice.ts';
import { LIMITS } from '../rules/hangman/round.ts';
import type { Result } from '../rules/statistics.ts';
import { firstVersion, type SaveFormat } from './save.ts';
import { Count, RoundSchema, SourceSchema } from './saves.ts';

export const Misses = v.pipe(Count, v.maxValue(Math.max(...LIMITS)));
const text = v.string();

export const DAILY_SAVE: SaveFormat<Attempts> = firstVersion(
  v.record(
    text,
    v.object({ tried: text, hinted: v.boolean(), status: v.picklist(['playing', 'won', 'lost']) }),
  ),
);

export const MEMORIES_SAVE: SaveFormat<Memory[]> = firstVersion(
  v.array(v.object({ word: text, step: Count, due: Count, day: Count })),
);

export const PRACTICE_SAVE: SaveFormat<Practice> = firstVersion(
  v.object({
    round: RoundSchema,
    source: SourceSchema,
    queue: v.array(v.object({ theme: text, word: text })),
    introduced: v.boolean(),
  }),
);

export const RESULTS_SAVE: SaveFormat<Result[]> = firstVersion(
  v.array(
    v.object({
      at: Count,
      theme: text,
      name: text,
      word: text,
      spelling: text,
      won: v.boolean(),
      misses: Misses,
    }),
  ),
);
