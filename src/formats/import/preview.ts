import { MAX_WORDS, type Theme } from '../../rules/words/theme.ts';
import { tidy } from './clean.ts';
import { cutText } from './cut.ts';
import { guessLanguage, type LanguageGuess } from './guess-language.ts';
import { guessReading, MUCH, usedColumns, type Guess, type Guesses } from './guess.ts';
import { languageOf } from './labels.ts';
import { Budget, MAX_COLUMNS, MAX_THEMES } from './limits.ts';
import { columnsWith, type Reading } from './reading.ts';
import { readRows, type Cleaning, type ReadRow, type ReadWord } from './rows.ts';
import type { Cut } from './separators.ts';
import { ImportError, shareOf, type ImportSource, type Sheet } from './source.ts';
import { prepareText } from './text.ts';
import { makeTheme, type ThemeHead } from './themes.ts';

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
  reading: Reading;
  best: Guess;
  columns: { index: number; name: string }[];
  rows: ReadRow[];
  words: ReadWord[];
}

export interface Preview extends Cleaning, LanguageGuess {
  /** Of the theme, or of the folder. */
  name: string;
  sheets: SheetPreview[];
  /** The names of the themes that splitting gives. */
  groups: string[];
  split: boolean;
  /** What accepting gives. A theme has an empty id unless its file has one. */
  themes: Theme[];
}

interface ReadSheet extends SheetPreview {
  head: Partial<ThemeHead>;
  title: string;
  verbatim: boolean;
  hidden: boolean;
}

function readSheet(
  sheet: Sheet,
  wanted: SheetOptions,
  options: ImportOptions,
  budget: Budget,
): Omit<ReadSheet, 'name' | 'source' | 'taken'> {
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
  return {
    ...guesses,
    ...readRows(grid, reading, cleaning, wanted.rows ?? {}),
    reading,
    columns: indexes.map((index) => ({ index, name: tidy(names[index]?.slice(0, 60) ?? '') })),
    head: {
      name: 'text' in content ? content.name : undefined,
      ...sheet.theme,
      language: sheet.theme?.language ?? languageOf(names[word] ?? ''),
    },
    verbatim,
    hidden: sheet.hidden ?? false,
  };
}

/** Of a workbook, a hidden sheet, a cover and a page of instructions are left out. */
function holdsList(
  sheet: Pick<ReadSheet, 'words' | 'best' | 'hidden' | 'verbatim'>,
  all: (typeof sheet)[],
): boolean {
  const shown = all.some(({ hidden }) => !hidden) ? all.filter(({ hidden }) => !hidden) : all;
  const least = Math.min(3, Math.max(...shown.map(({ words }) => words.length)));
  const long = shown.filter(({ words }) => words.length >= least);
  return (
    sheet.verbatim ||
    (long.includes(sheet) &&
      sheet.best.score >= 0.6 * Math.max(...long.map(({ best }) => best.score)))
  );
}

function readSheets(sources: ImportSource[], options: ImportOptions): ReadSheet[] {
  if (sources.flatMap(({ sheets }) => sheets).length > MAX_THEMES)
    throw new ImportError('too-many-themes');
  const budget = new Budget();
  let count = 0;
  return sources.flatMap(({ name, sheets }, source) => {
    const wanted = sheets.map(() => options.sheets?.[count++] ?? {});
    const all = sheets.map((sheet, index) =>
      readSheet(sheet, wanted[index] ?? {}, options, budget),
    );
    return all.map((read, index) => ({
      ...read,
      source,
      name: read.head.name || (all.length > 1 && sheets[index]?.name) || name,
      taken: wanted[index]?.taken ?? holdsList(read, all),
    }));
  });
}

const takenOf = (sheet: ReadSheet): ReadWord[] => sheet.words.filter(({ taken }) => taken);

function guessFor(words: ReadWord[], fallback: string): Promise<LanguageGuess> {
  return guessLanguage(
    words.map(({ word }) => word),
    words.slice(0, 300).map(({ hint }) => hint),
    fallback,
  );
}

interface Group {
  name: string;
  sheet: ReadSheet;
  words: ReadWord[];
}

function groupsOf(sheet: ReadSheet, several: boolean): Group[] {
  const groups = new Map<string, ReadWord[]>();
  for (const read of takenOf(sheet)) {
    if (!groups.has(read.group)) groups.set(read.group, []);
    groups.get(read.group)?.push(read);
  }
  if (groups.size < 2)
    return [
      {
        name: several ? sheet.name : sheet.head.name || sheet.title || sheet.name,
        sheet,
        words: takenOf(sheet),
      },
    ];
  return [...groups].map(([name, words]) => ({
    name: [several || !name ? sheet.name : '', name].filter(Boolean).join(': ').slice(0, 80),
    sheet,
    words,
  }));
}

/** Reads sources as themes, guessing whatever is not in `options`. `fallback` is the language to lean to. */
export async function previewOf(
  sources: ImportSource[],
  options: ImportOptions,
  fallback: string,
): Promise<Preview> {
  const sheets = readSheets(sources, options);
  const used = sheets.filter(({ taken }) => taken);
  const [first = sheets[0]] = used;
  if (!first || sheets.every(({ rows, verbatim }) => rows.length === 0 && !verbatim))
    throw new ImportError('empty');
  const words = used.flatMap(takenOf);
  if (words.length > MAX_WORDS) throw new ImportError('too-many-words');

  const stated = options.language ?? first.head.language;
  const { language, sure } = stated
    ? { language: stated, sure: true }
    : await guessFor(words, fallback);
  const groups = used
    .flatMap((sheet) => groupsOf(sheet, used.length > 1))
    .filter((group) => group.words.length > 0 || group.sheet.verbatim);
  const split =
    options.split ?? (sources.length > 1 || sources.some(({ collection }) => collection));
  if (split && groups.length > MAX_THEMES) throw new ImportError('too-many-themes');

  const [only] = groups.length === 1 ? groups : [];
  // A title that heads the first group is not the name of them all.
  const title =
    used.length === 1 && !groups.some(({ name }) => name === first.title)
      ? first.head.name || first.title
      : '';
  const whole = title || (sources.length === 1 ? (sources[0]?.name ?? '') : '');
  const name = only && !(split && whole) ? only.name : whole;

  const themes: Theme[] = [];
  const languages = new Map<ReadSheet, string>();
  for (const sheet of split ? used : []) {
    const known = options.language ?? sheet.head.language;
    const own = known || used.length === 1 ? undefined : await guessFor(takenOf(sheet), language);
    languages.set(sheet, known ?? (own?.sure ? own.language : language));
  }
  for (const { sheet, ...group } of split ? groups : [])
    themes.push(
      makeTheme(
        { ...sheet.head, name: group.name, language: languages.get(sheet) ?? language },
        group.words,
        sheet.verbatim,
      ),
    );
  if (!split)
    themes.push(
      makeTheme({ ...only?.sheet.head, name, language }, words, only?.sheet.verbatim ?? false),
    );

  for (const sheet of used) {
    const refused = shareOf(sheet.words, ({ taken, remark }) => !taken && remark !== 'repeat');
    if (refused > MUCH && !sheet.verbatim) sheet.doubt ??= 'wasteful';
  }
  return {
    name,
    sheets,
    groups: groups.slice(0, MAX_THEMES + 1).map((group) => group.name),
    split,
    themes: themes.filter((theme) => theme.words.length > 0 || !split),
    language,
    sure,
    clean: options.clean ?? !first.verbatim,
    firstAlternative: options.firstAlternative ?? false,
  };
}
