import * as v from 'valibot';
import type { Progress } from '../rules/deck.ts';
import { LEVELS } from '../rules/levels.ts';
import type { Classic } from '../rules/hangman/classic.ts';
import { blanks, HELPS, LIMITS, type Round } from '../rules/hangman/round.ts';
import { CASES } from '../rules/hangman/view.ts';
import { LAYOUTS } from '../rules/keyboard.ts';
import { LanguageTag } from './language.ts';
import { firstVersion, type SaveFormat } from './save.ts';

export const LANGUAGES = ['de', 'en'] as const;
export const SCHEMES = ['system', 'light', 'dark'] as const;
export const SKINS = ['modern', 'spectrum'] as const;
export const FIGURES = ['gallows', 'balloons'] as const;

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Texts = v.array(v.string());

const SettingsSchema = v.object({
  language: v.picklist(LANGUAGES),
  wordLanguage: v.picklist(LANGUAGES),
  /** A theme's id, or null for all themes. */
  theme: v.nullable(v.string()),
  hangManTheme: v.nullable(v.string()),
  skin: v.picklist(SKINS),
  level: v.picklist(['any', ...LEVELS]),
  /** Word Maze's slower speed. */
  relaxed: v.boolean(),
  sound: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  layout: v.picklist(LAYOUTS),
  scheme: v.picklist(SCHEMES),
  letterCase: v.picklist(CASES),
  limit: v.picklist(LIMITS),
  figure: v.picklist(FIGURES),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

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

/** Holds only what the player has chosen, so that the rest goes on following the browser. */
export const SETTINGS_SAVE: SaveFormat<Partial<Settings>> = firstVersion(v.partial(SettingsSchema));

export const CLASSIC_SAVE: SaveFormat<Classic> = firstVersion(ClassicSchema);

export const PROGRESS_SAVE: SaveFormat<Progress> = firstVersion(
  v.object({ dealt: Texts, solved: Texts }),
);
