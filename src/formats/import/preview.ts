import { contentOf } from '../../rules/words/entry.ts';
import { articleOf } from '../../rules/words/letters.ts';
import { review, type Theme } from '../../rules/words/theme.ts';
import { tidy } from './clean.ts';
import { guessLanguage } from './guess-language.ts';
import { languageOf } from './labels.ts';
import { columnsOf, findTop, guessHintColumn, guessWordColumn, type Column } from './layout.ts';
import { leftOut, rowReader, type Reading, type Recipe } from './rows.ts';
import type { Separators } from './separators.ts';
import { ImportError, MAX_WORDS, shareOf, type ImportSource, type Table } from './source.ts';
import { splitText } from './text.ts';

/** Everything that is guessed and that the user may overrule. */
export interface ImportOptions extends Recipe, Partial<Separators> {
  sheet: number;
  header: boolean;
  language: string;
}

/** What is known from outside the file. */
export interface ImportContext {
  fileName: string;
  /** Taken where the words do not betray their language. */
  language: string;
}

export interface Preview {
  choices: ImportOptions;
  sheets: string[];
  columns: Column[];
  /** Every row of the file, in order. */
  readings: Reading[];
  /** Whether some of the text was not Unicode, and was read as Windows-1252. */
  legacyEncoding: boolean;
  /** Without its words, and with an empty id unless the file has one. */
  theme: Omit<Theme, 'words'>;
}

function chooseTable(
  source: ImportSource,
  wanted: Partial<ImportOptions>,
): [Table, number, Separators?] {
  if ('text' in source) {
    const [table, separators] = splitText(source.text, source.marked, wanted);
    return [table, 0, separators];
  }
  // A cover sheet has a line or two; the list is the first sheet with more.
  const sizes = source.tables.map(({ rows }) => rows.length);
  const sheet = wanted.sheet ?? sizes.findIndex((size) => size >= Math.min(5, Math.max(...sizes)));
  const table = source.tables[sheet];
  if (!table || (sizes.every((size) => size === 0) && !table.verbatim))
    throw new ImportError('empty');
  return [table, sheet];
}

/** Marks the rows that the game would not play. The editor can mend a hint, so that row stays. */
function judge(readings: Reading[], theme: Omit<Theme, 'words'>, keepAll: boolean): void {
  const taken = readings.filter((reading) => reading.taken);
  if (taken.length > MAX_WORDS) throw new ImportError('too-many-words');
  const words = taken.map((reading, index) => ({ id: String(index), ...contentOf(reading) }));
  for (const [id, remark] of review({ ...theme, words }).refused) {
    Object.assign(taken[Number(id)] ?? {}, { remark, taken: keepAll || remark === 'gives-away' });
  }
}

/** Reads a source as a theme, guessing whatever is not in `wanted`. */
export function previewOf(
  source: ImportSource,
  wanted: Partial<ImportOptions>,
  setting: ImportContext,
): Preview {
  const [table, sheet, separators] = chooseTable(source, wanted);
  const top = findTop(table, wanted.header);
  const columns = columnsOf(table, top);
  const column = (index: number | null) => columns.find((each) => each.index === index);

  const word = wanted.word ?? (table.verbatim ? 0 : guessWordColumn(table, columns));
  const hints = columns.filter(({ index }) => index !== word).flatMap(({ sample }) => sample);
  const labels = top.header?.cells ?? [];
  const language =
    wanted.language ??
    table.theme?.language ??
    languageOf(column(word)?.label ?? '') ??
    guessLanguage(column(word)?.sample ?? [], [...hints, ...labels, ...labels], setting.language);
  const recipe: Recipe = {
    word,
    hint: wanted.hint === undefined ? guessHintColumn(table, columns, word, language) : wanted.hint,
    clean: wanted.clean ?? !table.verbatim,
    firstAlternative: wanted.firstAlternative ?? false,
  };

  const readings = [
    ...table.rows.flatMap((row) => (row.role ? [leftOut(row, row.role)] : [])),
    ...top.titles.map((row) => leftOut(row, 'title')),
    ...(top.header ? [leftOut(top.header, 'header')] : []),
    ...top.body.map(rowReader(table, top, recipe)),
  ].sort((a, b) => a.line - b.line);

  const sheets = 'tables' in source ? source.tables.map(({ name }) => name) : [];
  const title = tidy(top.titles[0]?.cells.join(' ') ?? '').replace(/:$/, '');
  const fileName = setting.fileName.replace(/\.\w{1,5}$/, '');
  const first = readings.slice(0, 500).filter((reading) => reading.taken);
  const theme = {
    id: table.theme?.id ?? '',
    name: table.theme?.name || title.slice(0, 80) || (sheets.length > 1 && table.name) || fileName,
    language,
    icon: table.theme?.icon ?? '',
    mix: table.theme?.mix ?? true,
    articles:
      table.theme?.articles ??
      shareOf(first, (each) => articleOf(each.word, language) !== '') >= 0.2,
  };
  judge(readings, theme, table.verbatim ?? false);

  return {
    choices: { ...recipe, ...separators, sheet, header: top.header !== undefined, language },
    sheets,
    columns: columns.map((each) => ({ ...each, sample: each.sample.filter(Boolean).slice(0, 2) })),
    readings,
    legacyEncoding: 'text' in source && source.legacyEncoding,
    theme,
  };
}
