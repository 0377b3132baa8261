import * as v from 'valibot';
import type { Edit, OwnTheme } from '../rules/editing.ts';
import { LanguageTag } from './language.ts';
import { firstVersion, type SaveFormat } from './save.ts';

const Entries = v.array(
  v.object({ id: v.string(), word: v.string(), hint: v.string(), changed: v.optional(v.number()) }),
);
const Details = v.object({ name: v.string(), language: LanguageTag, articles: v.boolean() });

export const ThemeSchema = v.object({
  ...Details.entries,
  id: v.string(),
  icon: v.string(),
  mix: v.boolean(),
  words: Entries,
});

export const THEME_SAVE: SaveFormat<OwnTheme> = firstVersion(
  v.object({ ...ThemeSchema.entries, changed: v.number() }),
);

const EditSchema = v.variant('type', [
  v.object({ type: v.literal('details'), details: v.partial(Details) }),
  v.object({ type: v.literal('add'), at: v.number(), entries: Entries }),
  v.object({
    type: v.literal('write'),
    id: v.string(),
    field: v.picklist(['word', 'hint']),
    text: v.string(),
  }),
  v.object({ type: v.literal('rewrite'), entries: Entries }),
  v.object({ type: v.literal('remove'), ids: v.array(v.string()) }),
]);

/** Edits that had not reached the database when their page closed, by theme id. */
export const JOURNAL_SAVE: SaveFormat<[string, Edit[]][]> = firstVersion(
  v.array(v.tuple([v.string(), v.array(EditSchema)])),
);

/** An id that can stand in a route and in a database key. */
export const PLAIN_ID = /^[\w-]{1,40}$/;
