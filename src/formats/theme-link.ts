import * as v from 'valibot';
import { hashOf } from '../rules/hash.ts';
import type { EditTimes } from '../rules/records.ts';
import {
  lastRemovalIn,
  type NewTheme,
  type OwnEntry,
  type Presets,
  SHARED_DETAILS,
} from '../rules/words/editing.ts';
import { cellsOf, contentFrom, contentOf, TEXT_FIELDS, withIds } from '../rules/words/entry.ts';
import type { MediaFiles } from '../rules/words/media.ts';
import { MAX_WORDS, packOf, writtenEntries, type Theme } from '../rules/words/theme.ts';
import { readTimes, writeTimes } from './edit-times.ts';
import { LanguageTag } from './language.ts';
import { LinkError, packLink, unpackLink, type LinkFault } from './link.ts';
import { PresetsSchema } from './presets.ts';
import { SceneName } from './scene.ts';

const Head = v.tuple([
  v.string(),
  v.string(),
  LanguageTag,
  v.boolean(),
  v.unknown(),
  SceneName,
  v.nullish(LanguageTag),
  v.optional(v.pipe(v.string(), v.regex(/^[a-z\d]{1,10}( |$)/))),
]);

/** Of links that hold a list. */
export const LIST_VERSION = 3;

/** The theme's own times, which stand before those of the words. */
const TIMED = [...SHARED_DETAILS, 'lastRemoval'];

function timesOf(theme: NewTheme, words: readonly OwnEntry[]): string | undefined {
  const { changed, edited, lastRemoval = lastRemovalIn(theme) } = theme;
  if (changed === undefined) return undefined;
  const times = [
    ...SHARED_DETAILS.map((detail) => edited?.[detail]),
    lastRemoval,
    ...TEXT_FIELDS.flatMap((field) => words.map((entry) => entry.edited?.[field])),
  ];
  return `${changed.toString(36)} ${writeTimes(times, changed)}`.trim();
}

function withTimes(theme: Theme, text: string): NewTheme {
  const [start = '', steps = ''] = text.split(' ');
  const changed = parseInt(start, 36);
  const times = readTimes(steps, changed);
  const pick = (fields: readonly string[], place: (index: number) => number): EditTimes =>
    Object.fromEntries(
      fields.map((field, index) => [field, times[place(index)]]).filter(([, time]) => time),
    );
  const words = theme.words.map((entry, row): OwnEntry => {
    const edited = pick(TEXT_FIELDS, (column) => TIMED.length + column * theme.words.length + row);
    return { ...entry, ...(Object.keys(edited).length > 0 && { edited }), linked: changed };
  });
  const { lastRemoval, ...edited } = pick(TIMED, (index) => index);
  return { ...theme, changed, linked: changed, lastRemoval, edited, words };
}

/** A line of JSON, then a word with its other fields to a line: a fifth shorter than JSON throughout. */
export function writeList(theme: NewTheme, terms: object): string {
  const flat = (text: string) => text.replace(/[\t\r\n]+/g, ' ');
  const words = writtenEntries(packOf(theme));
  // Most words still have their spelling for an id, and then the id is left out.
  const lines = words.map((entry) =>
    [...cellsOf(entry), entry.id === entry.word ? '' : entry.id]
      .map(flat)
      .join('\t')
      .replace(/\t+$/, ''),
  );
  // A list without an id is known by its words, so that opening it twice still makes no twin.
  const id = theme.id || `list-${hashOf(lines.join('\n')).toString(36)}`;
  const extras = [theme.scene, theme.hintLanguage, timesOf(theme, words)];
  const head = [id, theme.name, theme.language, theme.articles, terms, ...extras];
  return [JSON.stringify(head.slice(0, head.findLastIndex(Boolean) + 1)), ...lines].join('\n');
}

/** Throws unless it is a theme that can be played. */
export function readList(text: string): [NewTheme, terms: unknown] {
  const [head = '', ...lines] = text.split('\n');
  if (lines.length > MAX_WORDS) throw new LinkError('too-large');
  const [id, name, language, articles, terms, scene, hintsIn, times] = v.parse(
    Head,
    JSON.parse(head),
  );
  const words = withIds(
    lines.map((line) => {
      const cells = line.split('\t');
      return { ...contentFrom(cells), id: cells[TEXT_FIELDS.length] || undefined };
    }),
  );
  const hintLanguage = hintsIn ?? undefined;
  const theme = { id, name, language, hintLanguage, icon: '', scene, mix: true, articles, words };
  if (packOf(theme).cards.length === 0) throw new Error('The list has no word to play.');
  return [times ? withTimes(theme, times) : theme, terms];
}

/**
 * A picture counts as a hint, except for little ones, who could not play without it. A recording
 * stays, since it asks for the word. What is left
 * out has no time either, so it erases nothing in a saved copy.
 */
export function withoutHints(theme: NewTheme, { play }: Presets = {}): NewTheme {
  const words = theme.words.map(({ id, word, picture, photo, recording, edited }: OwnEntry) => ({
    id,
    ...contentOf({ word, hint: '', recording, ...(play === 'little' && { picture, photo }) }),
    edited: { word: edited?.word, picture: play === 'little' ? edited?.picture : undefined },
  }));
  const edited = { ...theme.edited, hintLanguage: undefined };
  return { ...theme, hintLanguage: undefined, edited, words };
}

export interface SharedTheme {
  theme: NewTheme;
  presets: Presets;
  /** Only a file can take them. */
  media?: MediaFiles;
}

export function writeThemeLink({ theme, presets }: SharedTheme): string {
  return packLink('t', writeList(theme, presets), LIST_VERSION);
}

export function readThemeLink(route: string): SharedTheme | LinkFault {
  return unpackLink(
    route,
    (text) => {
      const [theme, terms] = readList(text);
      return { theme, presets: v.parse(PresetsSchema, terms) };
    },
    LIST_VERSION,
  );
}
