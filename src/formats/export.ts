import type { Theme } from '../rules/theme.ts';
import { writeCsv } from './spreadsheet.ts';
import { THEME_FORMAT } from './theme-file.ts';

/** One word to a line, and no field that only repeats its default. */
export function writeThemeFile({ id, name, language, icon, mix, articles, words }: Theme): string {
  const head = {
    format: THEME_FORMAT,
    id: id || undefined,
    name,
    language,
    icon: icon || undefined,
    mix: mix ? undefined : false,
    articles: articles || undefined,
  };
  const lines = words.map(({ id, word, hint }) =>
    JSON.stringify({ id: id === word ? undefined : id, word, hint: hint || undefined }),
  );
  const list = lines.map((line) => `\n    ${line}`).join(',');
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "words": [${list}\n  ]\n}\n`;
}

export function writeThemeCsv({ words }: Theme, locale: string): string {
  const header = locale.startsWith('de') ? ['Wort', 'Tipp'] : ['Word', 'Hint'];
  return writeCsv([header, ...words.map(({ word, hint }) => [word, hint])], locale);
}

export function writeThemeText({ words }: Theme): string {
  return words.map(({ word, hint }) => (hint ? `${word} - ${hint}\n` : `${word}\n`)).join('');
}

/** A name that is one harmless file on every system. */
export function fileNameFor(name: string, ending: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, ' ').replace(/^[ -]+/, '');
  const short = Array.from(safe).slice(0, 60).join('').trim();
  return `${/^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(short) ? `hangman ${short}`.trim() : short}.${ending}`;
}
