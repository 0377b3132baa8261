import * as v from 'valibot';
import { LIMITS } from '../rules/hangman/round.ts';
import { CASES } from '../rules/hangman/view.ts';
import { LAYOUTS } from '../rules/keyboard.ts';
import { LEVELS } from '../rules/levels.ts';
import { firstVersion, type SaveFormat } from './save.ts';

export const LANGUAGES = ['de', 'en'] as const;
export const SCHEMES = ['system', 'light', 'dark'] as const;
export const SKINS = ['modern', 'spectrum'] as const;
export const FIGURES = ['gallows', 'balloons'] as const;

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

/** Holds only what the player has chosen, so that the rest goes on following the browser. */
export const SETTINGS_SAVE: SaveFormat<Partial<Settings>> = firstVersion(v.partial(SettingsSchema));
