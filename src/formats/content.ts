import * as v from 'valibot';
import { type Content, LEVELS } from '../rules/words/entry.ts';

/** A word's content in files and saves alike. The compiler insists on every field. */
export const CONTENT_FIELDS = {
  word: v.string(),
  hint: v.nullish(v.string(), ''),
  picture: v.optional(v.string()),
  sentence: v.optional(v.string()),
  photo: v.optional(v.string()),
  recording: v.optional(v.string()),
} satisfies Record<keyof Content, v.GenericSchema>;

/** Anything else in these fields is passed over, since a file with it has always opened. */
export const SORTING_FIELDS = {
  topic: v.fallback(v.optional(v.string()), undefined),
  level: v.fallback(v.optional(v.picklist(LEVELS)), undefined),
};
