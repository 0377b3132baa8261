import * as v from 'valibot';
import { hashOf } from '../rules/hash.ts';
import type { Presets } from '../rules/words/editing.ts';
import { cellsOf, contentFrom, withIds } from '../rules/words/entry.ts';
import { MAX_WORDS, packOf, type Theme } from '../rules/words/theme.ts';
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
  v.optional(LanguageTag),
]);

/** Of links that hold a list. */
export const LIST_VERSION = 2;

/** A tablet may not have updated yet, so a link is of version 1 unless that would play it wrongly. */
export function versionFor({ words }: Theme, { play = 'guess' }: Presets): number {
  return play !== 'guess' || words.some(({ picture }) => picture) ? LIST_VERSION : 1;
}

/** A line of JSON, then a word with its hint and picture to a line: a fifth shorter than JSON throughout. */
export function writeList(theme: Theme, terms: object): string {
  const flat = (text: string) => text.replace(/[\t\r\n]+/g, ' ');
  const lines = packOf(theme).cards.map((card) =>
    cellsOf(card).map(flat).join('\t').replace(/\t+$/, ''),
  );
  // A list without an id is known by its words, so that opening it twice still makes no twin.
  const id = theme.id || `list-${hashOf(lines.join('\n')).toString(36)}`;
  // These come last, where a release that does not know them passes them over.
  const extras = [theme.scene, theme.hintLanguage];
  const head = [id, theme.name, theme.language, theme.articles, terms, ...extras];
  return [JSON.stringify(head.slice(0, head.findLastIndex(Boolean) + 1)), ...lines].join('\n');
}

/** Throws unless it is a theme that can be played. */
export function readList(text: string): [Theme, terms: unknown] {
  const [head = '', ...lines] = text.split('\n');
  if (lines.length > MAX_WORDS) throw new LinkError('too-large');
  const [id, name, language, articles, terms, scene, hintLanguage] = v.parse(
    Head,
    JSON.parse(head),
  );
  const words = withIds(lines.map((line) => contentFrom(line.split('\t'))));
  const theme = { id, name, language, hintLanguage, icon: '', scene, mix: true, articles, words };
  if (packOf(theme).cards.length === 0) throw new Error('The list has no word to play.');
  return [theme, terms];
}

/** A picture counts as a hint, except for little ones, who could not play without it. */
export function withoutHints(theme: Theme, { play }: Presets = {}): Theme {
  const words = theme.words.map(({ id, word, picture }) => ({
    id,
    ...contentFrom([word, '', (play === 'little' && picture) || '']),
  }));
  return { ...theme, hintLanguage: undefined, words };
}

export interface SharedTheme {
  theme: Theme;
  presets: Presets;
}

export function writeThemeLink({ theme, presets }: SharedTheme): string {
  return packLink('t', writeList(theme, presets), versionFor(theme, presets));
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
