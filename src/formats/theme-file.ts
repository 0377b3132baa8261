import * as v from 'valibot';
import type { Entry, Theme } from '../rules/theme.ts';
import { LanguageTag } from './language.ts';

export const THEME_FORMAT = 1;

/** What a backup has in that field, by which the importer tells the two apart. */
export const BACKUP_FORMAT = 'hangman-backup';

const ThemeFile = v.object({
  format: v.literal(THEME_FORMAT),
  id: v.optional(v.string()),
  name: v.string(),
  language: LanguageTag,
  icon: v.optional(v.string(), ''),
  mix: v.optional(v.boolean(), true),
  articles: v.optional(v.boolean(), false),
  words: v.array(
    v.object({ id: v.optional(v.string()), word: v.string(), hint: v.nullish(v.string(), '') }),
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

/** A word without an id is known by its spelling, so the same file always gives the same ids. */
export function withIds(words: readonly (Omit<Entry, 'id'> & Partial<Entry>)[]): Entry[] {
  const uses = new Map<string, number>();
  return words.map(({ word, hint, id: wanted = word }) => {
    let id = wanted;
    let count = uses.get(wanted) ?? 0;
    while (uses.has(id)) id = `${wanted}#${++count}`;
    uses.set(id, 0).set(wanted, count);
    return { id, word, hint };
  });
}

/** Reads a parsed theme file; `fallbackId` serves if the file has no id of its own. */
export function readThemeFile(json: unknown, fallbackId: string): Theme {
  const result = v.safeParse(ThemeFile, json, { abortEarly: true });
  if (!result.success) throw new ThemeFileError(v.getDotPath(result.issues[0]) ?? 'format');
  const { id = fallbackId, name, language, icon, mix, articles, words } = result.output;
  return { id, name, language, icon, mix, articles, words: withIds(words) };
}
