import * as v from 'valibot';
import { INTERFACE_LANGUAGES, preferredLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { LIMITS, PLAYS } from '../../rules/round/round.ts';
import { CASES } from '../../rules/round/view.ts';
import { LAYOUTS } from '../../rules/words/keyboard.ts';
import { LEVELS } from '../../rules/words/levels.ts';
import type { Save } from './save.ts';

export const SCHEMES = ['system', 'light', 'dark'] as const;
export const SKINS = ['modern', 'spectrum'] as const;
export const FIGURES = ['gallows', 'balloons'] as const;

/** The settings that hold a theme's id. */
export const THEME_SETTINGS = ['theme', 'hangManTheme', 'togetherTheme'] as const;

const SettingsSchema = v.object({
  language: v.picklist(INTERFACE_LANGUAGES),
  wordLanguage: v.picklist(WORD_LANGUAGES),
  /** A theme's id, or null for all themes. */
  theme: v.nullable(v.string()),
  /** These games' own choices, if the player has made them. */
  togetherTheme: v.optional(v.nullable(v.string())),
  hangManTheme: v.optional(v.nullable(v.string())),
  skin: v.picklist(SKINS),
  level: v.picklist(['any', ...LEVELS]),
  /** Word Maze's slower speed. */
  relaxed: v.boolean(),
  sound: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  layout: v.picklist(LAYOUTS),
  /** Whether the layout that the browser suggests has been offered. */
  offered: v.boolean(),
  scheme: v.picklist(SCHEMES),
  letterCase: v.picklist(CASES),
  limit: v.picklist(LIMITS),
  figure: v.picklist(FIGURES),
  hat: v.string(),
  /** Whether the Journey may have a word against the clock. */
  clock: v.boolean(),
  /** The kind of round in Classic and on a shared list. */
  play: v.picklist(PLAYS),
  /** Whether capitals count in writing. */
  capitals: v.boolean(),
  /** Whether hints and solved words are spoken unasked. */
  speech: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Holds only what the player has chosen, so that the rest goes on following the browser. */
export const SETTINGS_SAVE: Save<Partial<Settings>> = {
  key: 'settings',
  place: 'local',
  // Version 1 is the same, with fewer settings.
  version: 2,
  read: (data) => v.parse(v.partial(SettingsSchema), data),
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
};

export function defaultSettings(browserLanguages: readonly string[]): Settings {
  return {
    language: preferredLanguage(browserLanguages, INTERFACE_LANGUAGES),
    wordLanguage: preferredLanguage(browserLanguages, WORD_LANGUAGES),
    theme: null,
    skin: 'modern',
    level: 'any',
    relaxed: false,
    sound: true,
    volume: 0.7,
    layout: 'qwertz',
    offered: false,
    scheme: 'system',
    letterCase: 'capitals',
    limit: 6,
    figure: 'gallows',
    hat: '',
    clock: true,
    play: 'guess',
    capitals: true,
    speech: false,
  };
}
