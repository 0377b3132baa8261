import * as v from 'valibot';
import { INTERFACE_LANGUAGES, preferredLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { OUTFIT } from '../../rules/drawing/format.ts';
import { LIMITS, PLAYS } from '../../rules/round/round.ts';
import { CASES } from '../../rules/round/view.ts';
import { LAYOUTS } from '../../rules/words/keyboard.ts';
import { DIFFICULTIES } from '../../rules/words/difficulty.ts';
import { DrawingText } from '../drawing.ts';
import type { Save } from './save.ts';

export const SCHEMES = ['system', 'light', 'dark'] as const;
/** In percent. */
export const TEXT_SIZES = [100, 150, 200] as const;
export const SKINS = ['modern', 'spectrum'] as const;
export const FIGURES = ['gallows', 'balloons'] as const;

/** The games that each have their own choice of words. `little` is Classic for little ones. */
export const CHOOSERS = [
  'classic',
  'little',
  'journey',
  'daily',
  'practice',
  'together',
  'hangMan',
  'wordWize',
  'wordMaze',
] as const;
/** In Practice each child has a choice too, under her id. */
export type Chooser = (typeof CHOOSERS)[number] | `practice:${string}`;

export const practiceChooser = (learner: string): Chooser =>
  learner ? `practice:${learner}` : 'practice';

const isChooser = (key: unknown): boolean =>
  v.is(v.picklist(CHOOSERS), key) || String(key).startsWith('practice:');

export const ChoiceSchema = v.object({
  /** A theme's or a folder's id, or null for all themes. */
  theme: v.nullable(v.string()),
  language: v.picklist(WORD_LANGUAGES),
  level: v.picklist(['any', ...DIFFICULTIES]),
});
export type Choice = v.InferOutput<typeof ChoiceSchema>;

const SettingsSchema = v.object({
  language: v.picklist(INTERFACE_LANGUAGES),
  /** For every game in which no other has been chosen. */
  wordLanguage: v.picklist(WORD_LANGUAGES),
  choices: v.record(v.custom<Chooser>(isChooser), v.partial(ChoiceSchema)),
  skin: v.picklist(SKINS),
  textSize: v.picklist(TEXT_SIZES),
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
  /** The player's own figure, or empty for the scarecrow. */
  drawing: v.union([v.literal(''), DrawingText]),
  outfit: v.pipe(v.string(), v.regex(OUTFIT)),
  /** Whether the Journey may have a word against the clock. */
  clock: v.boolean(),
  /** The kind of round in Classic and on a shared list. */
  play: v.picklist(PLAYS),
  /** Whether capitals count in writing. */
  capitals: v.boolean(),
  /** Whether hints and solved words are spoken unasked. */
  speech: v.boolean(),
});

export interface Settings extends Omit<v.InferOutput<typeof SettingsSchema>, 'choices'> {
  choices: Partial<Record<Chooser, Partial<Choice>>>;
}

const OldTheme = v.optional(v.nullable(v.string()));
const OldChoices = v.object({
  theme: OldTheme,
  togetherTheme: OldTheme,
  hangManTheme: OldTheme,
  level: v.optional(ChoiceSchema.entries.level),
});

/** Up to version 2 most games shared one theme, and all of them one difficulty. */
function oldChoices(data: unknown): Partial<Settings> {
  const { theme, togetherTheme, hangManTheme, level } = v.parse(OldChoices, data);
  if ([theme, togetherTheme, hangManTheme, level].every((each) => each === undefined)) return {};
  const shared = { theme, level };
  return {
    choices: {
      classic: shared,
      little: { theme },
      practice: { theme },
      wordWize: shared,
      wordMaze: shared,
      together: { theme: togetherTheme, level },
      hangMan: { theme: hangManTheme, level },
    },
  };
}

/** Holds only what the player has chosen, so that the rest goes on following the browser. */
export const SETTINGS_SAVE: Save<Partial<Settings>> = {
  key: 'settings',
  place: 'local',
  version: 4,
  read: (data, version) => ({
    ...v.parse(v.partial(SettingsSchema), data),
    ...(version < 3 && oldChoices(data)),
  }),
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
};

export function defaultSettings(browserLanguages: readonly string[]): Settings {
  return {
    language: preferredLanguage(browserLanguages, INTERFACE_LANGUAGES),
    wordLanguage: preferredLanguage(browserLanguages, WORD_LANGUAGES),
    choices: {},
    skin: 'modern',
    textSize: 100,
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
    drawing: '',
    outfit: '---',
    clock: true,
    play: 'guess',
    capitals: true,
    speech: false,
  };
}

/** HANG-MAN's words until the player chooses others. */
export const ORIGINAL_POOL = 'en-hang-man';

export function choiceIn({ choices, wordLanguage }: Settings, game: Chooser): Choice {
  const {
    theme = game === 'hangMan' ? ORIGINAL_POOL : null,
    language = wordLanguage,
    level = 'any',
  } = choices[game] ?? {};
  return { theme, language, level };
}
