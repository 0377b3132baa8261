import * as v from 'valibot';
import { DETAILS, type Edit, type OwnTheme } from '../../rules/words/editing.ts';
import { mergeThemes } from '../../rules/words/merging.ts';
import { CONTENT_FIELDS } from '../content.ts';
import { LanguageTag } from '../language.ts';
import { PresetsSchema } from '../presets.ts';
import { SceneName } from '../scene.ts';
import type { Save } from './save.ts';

const Time = v.optional(v.number());
const Entries = v.array(v.object({ id: v.string(), ...CONTENT_FIELDS, changed: Time }));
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
  words: Entries,
});

const Version1 = v.object({ ...ThemeSchema.entries, changed: v.number() });
const Version2 = v.object({
  ...Version1.entries,
  ...OwnDetails.entries,
  detailsChanged: v.record(v.picklist(DETAILS), v.number()),
});

function fromVersion1(theme: v.InferOutput<typeof Version1>): OwnTheme {
  // If no word has the time of the last edit, that edit may have been to a detail.
  const { changed, words } = theme;
  const wordCameLast = words.some((entry) => entry.changed === changed);
  const detailsChanged = wordCameLast
    ? {}
    : { name: changed, language: changed, articles: changed };
  return { ...theme, folder: '', pinned: false, presets: {}, detailsChanged };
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
  v.object({
    type: v.literal('details'),
    details: v.partial(v.object({ ...Details.entries, ...OwnDetails.entries })),
  }),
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
  // Version 1 is the same, with fewer details and no pictures.
  version: 2,
  read: (data) => v.parse(v.array(v.tuple([v.string(), v.array(EditSchema)])), data),
  merge: (mine) => mine,
};

/** An id that can stand in a route and in a database key. */
export const PLAIN_ID = /^[\w-]{1,40}$/;
