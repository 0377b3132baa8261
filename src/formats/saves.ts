import * as v from 'valibot';
import type { Progress } from '../rules/deck.ts';
import type { Classic } from '../rules/hangman/classic.ts';
import { blanks, HELPS, LIMITS, type Round } from '../rules/hangman/round.ts';
import { LanguageTag } from './language.ts';
import { firstVersion, type SaveFormat } from './save.ts';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Texts = v.array(v.string());

export const RoundSchema = v.pipe(
  v.object({
    puzzle: v.object({
      word: v.pipe(v.string(), v.regex(/\p{L}/u)),
      hint: v.string(),
      language: LanguageTag,
      articles: v.boolean(),
      keys: Texts,
    }),
    limit: v.pipe(Count, v.minValue(1), v.maxValue(Math.max(...LIMITS))),
    helps: v.array(v.picklist(HELPS)),
    tried: Texts,
    penalties: Count,
    hinted: v.boolean(),
    gaveUp: v.boolean(),
    draft: v.nullable(Texts),
    random: Count,
  }),
  v.check((round: Round) => blanks(round).every((key) => round.puzzle.keys.includes(key))),
);

export const SourceSchema = v.object({
  theme: v.string(),
  name: v.string(),
  word: v.string(),
  choice: v.string(),
});

const ClassicSchema = v.object({
  round: RoundSchema,
  source: SourceSchema,
  streak: Count,
  best: Count,
});

export const CLASSIC_SAVE: SaveFormat<Classic> = firstVersion(ClassicSchema);

export const PROGRESS_SAVE: SaveFormat<Progress> = firstVersion(
  v.object({ dealt: Texts, solved: Texts }),
);
