import * as v from 'valibot';
import { hashOf } from '../rules/hash.ts';
import type { Presets } from '../rules/words/editing.ts';
import { cellsOf, contentFrom, withIds } from '../rules/words/entry.ts';
import { MAX_WORDS, packOf, type Theme } from '../rules/words/theme.ts';
import { LanguageTag } from './language.ts';
import { LinkError, packLink, unpackLink, type LinkFault } from './link.ts';
import { PresetsSchema } from './presets.ts';
import { SceneName } from './scene.ts';

const Head = v.tuple([v.string(), v.string(), LanguageTag, v.boolean(), v.unknown(), SceneName]);

/** A line of JSON, then a word and its hint to a line: a fifth shorter than JSON throughout. */
export function writeList(theme: Theme, terms: object): string {
  const flat = (text: string) => text.replace(/[\t\r\n]+/g, ' ');
  const lines = packOf(theme).cards.map((card) =>
    cellsOf(card).map(flat).join('\t').replace(/\t+$/, ''),
  );
  // A list without an id is known by its words, so that opening it twice still makes no twin.
  const id = theme.id || `list-${hashOf(lines.join('\n')).toString(36)}`;
  // The scene comes last, where a release that knows no scenes passes it over.
  const head = [
    id,
    theme.name,
    theme.language,
    theme.articles,
    terms,
    ...(theme.scene ? [theme.scene] : []),
  ];
  return [JSON.stringify(head), ...lines].join('\n');
}

/** Throws unless it is a theme that can be played. */
export function readList(text: string): [Theme, terms: unknown] {
  const [head = '', ...lines] = text.split('\n');
  if (lines.length > MAX_WORDS) throw new LinkError('too-large');
  const [id, name, language, articles, terms, scene] = v.parse(Head, JSON.parse(head));
  const words = withIds(lines.map((line) => contentFrom(line.split('\t'))));
  const theme = { id, name, language, icon: '', scene, mix: true, articles, words };
  if (packOf(theme).cards.length === 0) throw new Error('The list has no word to play.');
  return [theme, terms];
}

export function withoutHints(theme: Theme): Theme {
  return { ...theme, words: theme.words.map((entry) => ({ ...entry, hint: '' })) };
}

export interface SharedTheme {
  theme: Theme;
  presets: Presets;
}

export function writeThemeLink({ theme, presets }: SharedTheme): string {
  return packLink('t', writeList(theme, presets));
}

export function readThemeLink(route: string): SharedTheme | LinkFault {
  return unpackLink(route, (text) => {
    const [theme, terms] = readList(text);
    return { theme, presets: v.parse(PresetsSchema, terms) };
  });
}
