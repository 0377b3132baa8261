import JSON5 from 'json5';
import { cellsOf, sortingOf, TEXT_FIELDS } from '../../../rules/words/entry.ts';
import { MAX_WORDS } from '../../../rules/words/theme.ts';
import {
  BACKUP_FORMAT,
  COLLECTION_FORMAT,
  COLLECTION_VERSION,
  readThemeFile,
  THEME_FORMAT,
  ThemeFileError,
} from '../../theme-file.ts';
import { MAX_THEMES, type Budget } from '../limits.ts';
import { lineCounter } from '../lines.ts';
import { ImportError, type Row, type Sheet } from '../source.ts';
import { readForeignJson } from './foreign-json.ts';
import type { Contents } from './read.ts';

/** A parsed object or list takes some twenty times the room of a cell. */
const CELLS_PER_BRACKET = 10;

/** JSON5 is slow, and a list in a program's source is short. */
const LONGEST_SOURCE = 1_000_000;

/** Also takes what JavaScript and Python allow: single quotes, bare keys, a comma too many. */
function parse(text: string, budget: Budget): unknown {
  for (const [sign] of text.matchAll(/[{[,]/g))
    budget.takeCells(sign === ',' ? 1 : CELLS_PER_BRACKET);
  try {
    return text.length > LONGEST_SOURCE ? JSON.parse(text) : JSON5.parse(text);
  } catch (error) {
    // JSON5 names the line, and the browser's own parser the position.
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? text.length);
    const { lineNumber = lineCounter(text)(position) }: { lineNumber?: number } =
      text.length > LONGEST_SOURCE ? {} : Object(error);
    throw new ImportError('broken-json', String(lineNumber));
  }
}

function themeSheet(json: unknown, budget: Budget): Sheet {
  const head: { format?: unknown; words?: unknown } = Object(json);
  if (typeof head.format === 'number' && head.format > THEME_FORMAT) throw new ImportError('newer');
  if (Array.isArray(head.words) && head.words.length > MAX_WORDS)
    throw new ImportError('too-many-words');
  try {
    const { words, ...theme } = readThemeFile(json, '');
    const rows: Row[] = words.map((entry, index) => ({
      id: entry.id,
      line: index + 1,
      cells: cellsOf(entry),
      extras: { photo: entry.photo, recording: entry.recording, ...sortingOf(entry) },
    }));
    // Counted apart, since a theme file keeps its blank rows.
    for (const row of rows) budget.add([], row);
    return {
      name: theme.name,
      content: { rows, labels: [...TEXT_FIELDS], verbatim: true },
      theme,
    };
  } catch (error) {
    throw error instanceof ThemeFileError ? new ImportError('broken-theme', error.field) : error;
  }
}

/** A theme file, a collection of them, or the JSON of another game. */
export function readJson(text: string, budget: Budget): Contents {
  const json = parse(text, budget);
  const { format, version, name, themes }: Record<string, unknown> = Object(json);
  if (format === BACKUP_FORMAT) throw new ImportError('backup');
  if (typeof format === 'number') return { sheets: [themeSheet(json, budget)] };
  if (format !== COLLECTION_FORMAT) return { sheets: [readForeignJson(json, budget)] };

  if (typeof version === 'number' && version > COLLECTION_VERSION) throw new ImportError('newer');
  if (!Array.isArray(themes)) throw new ImportError('broken-theme', 'themes');
  if (themes.length > MAX_THEMES) throw new ImportError('too-many-themes');
  return {
    name: typeof name === 'string' ? name : '',
    collection: true,
    sheets: themes.map((theme) => themeSheet(theme, budget)),
  };
}
