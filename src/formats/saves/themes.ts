import * as v from 'valibot';
import type { Edit, OwnTheme } from '../../rules/words/editing.ts';
import { mergeThemes } from '../../rules/words/merging.ts';
import { CONTENT_FIELDS } from '../content.ts';
import { LanguageTag } from '../language.ts';
import type { Save } from './save.ts';

const Time = v.optional(v.number());
const Entries = v.array(v.object({ id: v.string(), ...CONTENT_FIELDS, changed: Time }));
const Details = v.object({ name: v.string(), language: LanguageTag, articles: v.boolean() });

export const ThemeSchema = v.object({
  ...Details.entries,
  id: v.string(),
  icon: v.string(),
  mix: v.boolean(),
  words: Entries,
});

const Version1 = v.object({ ...ThemeSchema.entries, changed: v.number() });
const Version2 = v.object({
  ...Version1.entries,
  detailsChanged: v.object({ name: Time, language: Time, articles: Time }),
});

function fromVersion1(theme: v.InferOutput<typeof Version1>): OwnTheme {
  // If no word has the time of the last edit, that edit may have been to a detail.
  const { changed, words } = theme;
  const wordCameLast = words.some((entry) => entry.changed === changed);
  const detailsChanged = wordCameLast
    ? {}
    : { name: changed, language: changed, articles: changed };
  return { ...theme, detailsChanged };
}

export const THEME_SAVE: Save<OwnTheme> = {
  key: 'theme',
  place: 'database',
  version: 2,
  read: (data, version) =>
    version === 1 ? fromVersion1(v.parse(Version1, data)) : v.parse(Version2, data),
  merge: mergeThemes,
};

const EditSchema = v.variant('type', [
  v.object({ type: v.literal('details'), details: v.partial(Details) }),
  v.object({ type: v.literal('add'), at: v.number(), entries: Entries }),
  v.object({
    type: v.literal('write'),
    id: v.string(),
    field: v.keyof(v.object(CONTENT_FIELDS)),
    text: v.string(),
  }),
  v.object({ type: v.literal('rewrite'), entries: Entries }),
  v.object({ type: v.literal('remove'), ids: v.array(v.string()) }),
]);

/** Edits that had not reached the database when their page closed, by theme id. */
export const JOURNAL_SAVE: Save<[string, Edit[]][]> = {
  key: 'edits',
  place: 'local',
  version: 1,
  read: (data) => v.parse(v.array(v.tuple([v.string(), v.array(EditSchema)])), data),
  merge: (mine) => mine,
};

/** An id that can stand in a route and in a database key. */
export const PLAIN_ID = /^[\w-]{1,40}$/;
