import { baseLanguage, DEFAULT_LANGUAGE } from '../languages/index.ts';
import { LIST_SIGNS } from '../languages/lists.ts';
import type { NewTheme } from '../rules/words/editing.ts';
import { cellsOf, contentOf, sortingOf, TEXT_FIELDS } from '../rules/words/entry.ts';
import type { Theme } from '../rules/words/theme.ts';
import { writeCsv } from './spreadsheet.ts';
import { COLLECTION_FORMAT, COLLECTION_VERSION, THEME_FORMAT } from './theme-file.ts';

/** One word to a line, and no field that only repeats its default. */
export function writeThemeFile(theme: NewTheme): string {
  const { id, name, language, hintLanguage, icon, scene, mix, articles, words } = theme;
  const head = {
    format: THEME_FORMAT,
    id: id || undefined,
    name,
    language,
    hintLanguage,
    icon: icon || undefined,
    scene,
    mix: mix ? undefined : false,
    articles: articles || undefined,
    play: theme.presets?.play,
    drawing: theme.presets?.drawing,
  };
  const lines = words.map((entry) => {
    const filled = Object.entries(contentOf(entry)).filter(
      ([field, text]) => text || field === 'word',
    );
    return JSON.stringify({
      id: entry.id === entry.word ? undefined : entry.id,
      ...Object.fromEntries(filled),
      ...sortingOf(entry),
    });
  });
  const list = lines.map((line) => `\n    ${line}`).join(',');
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "words": [${list}\n  ]\n}\n`;
}

export function writeCollection(name: string, themes: readonly Theme[]): string {
  const head = { format: COLLECTION_FORMAT, version: COLLECTION_VERSION, name };
  const files = themes.map((theme) => writeThemeFile(theme).trimEnd().replaceAll('\n', '\n    '));
  const list = files.map((file) => `\n    ${file}`).join(',');
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "themes": [${list}\n  ]\n}\n`;
}

export function writeThemeCsv({ words }: Theme, locale: string): string {
  const headerIn = (language: string) => LIST_SIGNS.find(({ tag }) => tag === language)?.header;
  const header = headerIn(baseLanguage(locale)) ?? headerIn(DEFAULT_LANGUAGE.tag) ?? [];
  const used = TEXT_FIELDS.map((field, at) => at < 2 || words.some((entry) => entry[field]));
  return writeCsv(
    [header, ...words.map(cellsOf)].map((row) => row.filter((_, at) => used[at])),
    locale,
  );
}

export function writeThemeText({ words }: Theme): string {
  return words
    .map(
      ({ word, hint, picture }) =>
        `${picture ? `${picture} ` : ''}${word}${hint && ` - ${hint}`}\n`,
    )
    .join('');
}

/** A name that is one harmless file on every system. */
export function fileNameFor(name: string, ending: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, ' ').replace(/^[ -]+/, '');
  const short = Array.from(safe).slice(0, 60).join('').trim();
  return `${/^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(short) ? `hangman ${short}`.trim() : short}.${ending}`;
}
