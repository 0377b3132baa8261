import * as v from 'valibot';
import type { NewTheme } from '../rules/words/editing.ts';
import { withIds } from '../rules/words/entry.ts';
import { CONTENT_FIELDS, SORTING_FIELDS } from './content.ts';
import { LanguageTag } from './language.ts';
import { PresetsSchema, withPresets } from './presets.ts';
import { SceneName } from './scene.ts';

export const THEME_FORMAT = 1;

/** What a backup has in that field, by which the importer tells the two apart. */
export const BACKUP_FORMAT = 'hangman-backup';

/** A folder of themes in one file. */
export const COLLECTION_FORMAT = 'hangman-themes';
export const COLLECTION_VERSION = 1;

const ThemeFile = v.object({
  format: v.literal(THEME_FORMAT),
  id: v.optional(v.string()),
  name: v.string(),
  language: LanguageTag,
  hintLanguage: v.optional(LanguageTag),
  icon: v.optional(v.string(), ''),
  scene: SceneName,
  mix: v.optional(v.boolean(), true),
  articles: v.optional(v.boolean(), false),
  play: v.fallback(PresetsSchema.entries.play, undefined),
  drawing: v.fallback(PresetsSchema.entries.drawing, undefined),
  words: v.array(
    v.object({
      id: v.optional(v.string()),
      ...CONTENT_FIELDS,
      ...SORTING_FIELDS,
      // A file with something else in these fields has always opened.
      picture: v.fallback(CONTENT_FIELDS.picture, undefined),
      sentence: v.fallback(CONTENT_FIELDS.sentence, undefined),
      photo: v.fallback(CONTENT_FIELDS.photo, undefined),
      recording: v.fallback(CONTENT_FIELDS.recording, undefined),
    }),
  ),
});

/** Names the first field of a theme file that is missing or of the wrong kind. */
export class ThemeFileError extends Error {
  readonly field: string;

  constructor(field: string) {
    super(`The field "${field}" is missing or wrong.`);
    this.field = field;
  }
}

/** Reads a parsed theme file; `fallbackId` serves if the file has no id of its own. */
export function readThemeFile(json: unknown, fallbackId: string): NewTheme {
  const result = v.safeParse(ThemeFile, json, { abortEarly: true });
  if (!result.success) throw new ThemeFileError(v.getDotPath(result.issues[0]) ?? 'format');
  const { format: _, id = fallbackId, words, play, drawing, ...details } = result.output;
  const presets = (play ?? drawing) && withPresets({}, { play, drawing });
  return { id, ...details, ...(presets && { presets }), words: withIds(words) };
}
