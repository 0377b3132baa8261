import * as v from 'valibot';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { FIELDS } from '../../rules/words/entry.ts';
import { changeTheme, mergeThemes, type ThemeOp } from '../../rules/words/merging.ts';
import { CONTENT_FIELDS, SORTING_FIELDS } from '../content.ts';
import { EditTimesSchema } from '../edit-times.ts';
import { LanguageTag } from '../language.ts';
import { PresetsSchema } from '../presets.ts';
import { SceneName } from '../scene.ts';
import type { Save } from './save.ts';

const Entry = v.object({ id: v.string(), ...CONTENT_FIELDS });
const Entries = v.array(
  v.object({
    ...Entry.entries,
    edited: v.optional(EditTimesSchema),
    ...SORTING_FIELDS,
    linked: v.optional(v.number()),
    added: v.optional(v.number()),
  }),
);
const Details = v.object({
  name: v.string(),
  language: LanguageTag,
  hintLanguage: v.optional(LanguageTag),
  articles: v.boolean(),
  scene: SceneName,
});

const OwnDetails = v.object({ folder: v.string(), pinned: v.boolean(), presets: PresetsSchema });

export const ThemeSchema = v.object({
  ...Details.entries,
  id: v.string(),
  icon: v.string(),
  mix: v.boolean(),
  words: v.array(Entry),
});

export const OwnThemeSchema = v.object({
  ...ThemeSchema.entries,
  ...OwnDetails.entries,
  words: Entries,
  changed: v.number(),
  edited: EditTimesSchema,
  removed: v.optional(EditTimesSchema),
  linked: v.optional(v.number()),
  formerIds: v.optional(v.array(v.tuple([v.string(), v.string()]))),
});

const Version1 = v.object({
  ...ThemeSchema.entries,
  words: v.array(v.object({ ...Entry.entries, changed: v.optional(v.number()) })),
  changed: v.number(),
});
const Version2 = v.object({
  ...Version1.entries,
  ...OwnDetails.entries,
  detailsChanged: EditTimesSchema,
});
type Version2 = v.InferOutput<typeof Version2>;

function fromVersion1(theme: v.InferOutput<typeof Version1>): Version2 {
  // If no word has the time of the last edit, that edit may have been to a detail.
  const { changed, words } = theme;
  const wordCameLast = words.some((entry) => entry.changed === changed);
  const details = wordCameLast ? [] : ['name', 'language', 'articles'];
  const detailsChanged = Object.fromEntries(details.map((detail) => [detail, changed]));
  return { ...theme, folder: '', pinned: false, presets: {}, detailsChanged };
}

/** A word had one time for all its fields, and an empty field never won against a filled one. */
function fromVersion2({ detailsChanged, ...theme }: Version2): OwnTheme {
  const words = theme.words.map(({ changed, ...entry }) => {
    // A link had the word blanked out in the hint, and that must not win against the hint as written.
    const blanked = entry.id === entry.word && entry.hint.includes('…');
    const timed = FIELDS.filter((field) => entry[field] && !(blanked && field === 'hint'));
    return changed === undefined
      ? entry
      : { ...entry, edited: Object.fromEntries(timed.map((field) => [field, changed])) };
  });
  return { ...theme, edited: detailsChanged, words };
}

/** Stands in a theme's removals for all the words that an older release removed. */
export const BEFORE_VERSION_4 = 'earlier';

/** A theme had one time for its latest removal, and took no word from a link that was older. */
function fromVersion3({ edited: { words: removal, ...edited }, ...theme }: OwnTheme): OwnTheme {
  const linked =
    theme.words.reduce((time, entry) => Math.max(time, entry.linked ?? 0), 0) || removal;
  return {
    ...theme,
    edited,
    ...(linked && { linked }),
    ...(removal && { removed: { [BEFORE_VERSION_4]: removal } }),
  };
}

export const THEME_SAVE: Save<OwnTheme, ThemeOp> = {
  key: 'theme',
  place: 'database',
  version: 4,
  read(data, version) {
    if (version > 3) return v.parse(OwnThemeSchema, data);
    if (version === 3) return fromVersion3(v.parse(OwnThemeSchema, data));
    const old = version === 1 ? fromVersion1(v.parse(Version1, data)) : v.parse(Version2, data);
    return v.parse(OwnThemeSchema, fromVersion2(old));
  },
  merge: mergeThemes,
  apply: changeTheme,
  count: ({ words }) => ({ themes: 1, words: words.length }),
};

/** An id that can stand in a route and in a database key. */
export const PLAIN_ID = /^[\w-]{1,40}$/;
