import { tidy } from './clean.ts';
import { cutText } from './cut.ts';
import { guessReading, type Guess, type Guesses } from './guess.ts';
import { isSection, languageOf } from './labels.ts';
import { Budget, MAX_COLUMNS, MAX_THEMES } from './limits.ts';
import { unusedText, type Omissions } from './omissions.ts';
import { columnsWith, type Reading } from './reading.ts';
import { readRows, type Cleaning, type ReadRow, type ReadWord } from './rows.ts';
import type { Cut } from './separators.ts';
import { ImportError, usedColumns, type ImportSource, type Sheet } from './source.ts';
import { prepareText } from './text.ts';
import type { ThemeHead } from './themes.ts';

/** What the user has overruled in one sheet. */
export interface SheetOptions {
  taken?: boolean;
  /** With this alone, the rest of the reading is guessed afresh. */
  cut?: Cut;
  reading?: Reading;
  /** The rows that she took or skipped, by index. */
  rows?: Record<number, boolean>;
}

export interface ImportOptions extends Partial<Cleaning> {
  language?: string;
  /** The language that the user works in, which counts unless the words clearly show another. */
  preferred?: string;
  /** The user's own language, which a few short hints are likely to be in. */
  menuLanguage?: string;
  /** Whether each group becomes a theme of its own. */
  split?: boolean;
  /** By index, counted through all the sources. */
  sheets?: Record<number, SheetOptions>;
}

export interface SheetPreview extends Omit<Guesses, 'best'> {
  name: string;
  /** The index of its source. */
  source: number;
  taken: boolean;
  /** Whether it was a guess to leave it out. */
  passedOver: boolean;
  omitted: Omissions;
  reading: Reading;
  best: Guess;
  columns: { index: number; name: string }[];
  rows: ReadRow[];
  words: ReadWord[];
}

export interface ReadSheet extends SheetPreview {
  head: Partial<ThemeHead>;
  title: string;
  naming: Set<number>;
  verbatim: boolean;
  hidden: boolean;
}

function readSheet(
  sheet: Sheet,
  wanted: SheetOptions,
  options: ImportOptions,
  budget: Budget,
): Omit<ReadSheet, 'name' | 'source' | 'taken' | 'passedOver'> {
  const content = 'text' in sheet.content ? prepareText(sheet.content) : sheet.content;
  const verbatim = content.verbatim ?? false;
  const guesses = guessReading(content, options.split ?? false, wanted.cut);
  const reading = wanted.reading ?? guesses.best.reading;
  const grid =
    'text' in content ? cutText(content, reading.cut ?? { cell: '', row: '\n' }, budget) : content;
  const indexes = usedColumns(grid.rows);
  if (indexes.length > MAX_COLUMNS) throw new ImportError('too-many-cells');
  const names = grid.rows[reading.header ?? -1]?.cells ?? grid.labels ?? [];
  const cleaning = {
    clean: options.clean ?? !verbatim,
    firstAlternative: options.firstAlternative ?? false,
  };
  const [word = 0] = columnsWith(reading.roles, 'word');
  const [hint = -1] = columnsWith(reading.roles, 'hint');
  const read = readRows(grid, reading, cleaning, wanted.rows ?? {}, !wanted.reading);
  return {
    ...guesses,
    ...read,
    omitted: {
      columns: wanted.reading ? [] : unusedText(grid, read.rows, reading.roles),
      lines: [],
    },
    reading,
    columns: indexes.map((index) => ({ index, name: tidy(names[index]?.slice(0, 60) ?? '') })),
    head: {
      name: 'text' in content ? content.name : undefined,
      hintLanguage: languageOf(names[hint] ?? ''),
      ...sheet.theme,
      language: sheet.theme?.language ?? languageOf(names[word] ?? ''),
    },
    verbatim,
    hidden: sheet.hidden ?? false,
  };
}

type Judged = Pick<ReadSheet, 'words' | 'best' | 'hidden' | 'verbatim'>;

/** Of a workbook, a hidden sheet, a cover and a page of instructions are left out. Those have no hints and no header. */
function holdsList(sheet: Judged, name: string, all: Judged[]): boolean {
  const shown = all.some(({ hidden }) => !hidden) ? all.filter(({ hidden }) => !hidden) : all;
  if (sheet.verbatim || !shown.includes(sheet) || sheet.words.length === 0)
    return sheet.verbatim || all.length === 1;
  const { reading, score } = sheet.best;
  if (isSection(name) || reading.header !== null) return true;
  const least = Math.min(3, Math.max(...shown.map(({ words }) => words.length)));
  const long = shown.filter(({ words }) => words.length >= least);
  const hinted = sheet.words.every(({ hint }) => hint);
  return (
    (long.includes(sheet) || (hinted && sheet.words.length > 1)) &&
    score >= (hinted ? 0.3 : 0.6) * Math.max(...long.map(({ best }) => best.score))
  );
}

export function readSheets(sources: ImportSource[], options: ImportOptions): ReadSheet[] {
  if (sources.flatMap(({ sheets }) => sheets).length > MAX_THEMES)
    throw new ImportError('too-many-themes');
  const budget = new Budget();
  let count = 0;
  return sources.flatMap(({ name, sheets }, source) => {
    const wanted = sheets.map(() => options.sheets?.[count++] ?? {});
    const all = sheets.map((sheet, index) =>
      readSheet(sheet, wanted[index] ?? {}, options, budget),
    );
    const taken = all.map(
      (read, index) => wanted[index]?.taken ?? holdsList(read, sheets[index]?.name ?? '', all),
    );
    const alone = taken.filter(Boolean).length === 1;
    return all.map((read, index) => ({
      ...read,
      source,
      // The only list in a file is named after the file.
      name: read.head.name || (alone && taken[index] && name) || sheets[index]?.name || name,
      taken: taken[index] ?? false,
      passedOver: !taken[index] && wanted[index]?.taken === undefined,
    }));
  });
}
