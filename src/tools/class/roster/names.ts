// A class list as it is pasted: typed, or copied from a spreadsheet.

import { tidy } from '../../../formats/import/clean.ts';
import { readRecords } from '../../../formats/import/csv.ts';
import { MARKER } from '../../../formats/import/separators.ts';
import { unguard } from '../../../formats/spreadsheet.ts';

/** What is left of anything longer still makes too many names, or too long a name. */
const LONGEST_TEXT = 100_000;

const EMAIL = / ?[<(]?[^\s<>(),;"]{1,64}@[^\s<>(),;"]+[>)]?/g;
const NAME_HEADER =
  /((\b|_|vor|nach|familien|ruf|schüler|kinder|sur|fore|first|last|full|given)name[ns]?|\b(pré)?noms?|\bnombres?|\bapellidos?|\b(cog|sobre)?nome)$|^(first|last|child|pupil|student|kind|schüler(in)?|élève|nom de famille|alumn[oa]|alunn[oa]|alun[oa])$/i;
const OTHER_NAME =
  /^(user|benutzer|class|klassen|teacher|school)|parent|guardian|carer|mother|father|contact|mail|eltern|mutter|vater|erziehung|[mp]ère|[mp]adre|genitor|respons|tutor|\b(mãe|pai)\b/i;
const namesChild = (cell = ''): boolean => NAME_HEADER.test(cell) && !OTHER_NAME.test(cell);

/** A title or two may stand above the header. */
const LOWEST_HEADER = 4;

export interface NameGrid {
  /** Empty cells at the end of a row are left off. */
  rows: string[][];
  /** Between the parts of one child's name. */
  joiner: string;
  /** How many rows stand above the children: the header, and any title. */
  header: number;
  /** Whether each cell is a child, as in "Mia, Ben, Zoë", and not each row. */
  across: boolean;
  /** The columns that hold a part of the name. */
  columns: number[];
}

const hasLetters = (cell: string): boolean => /\p{L}/u.test(cell);

/** Without the number or bullet of a list. A number that stands alone is a pupil's, and stays. */
function cleaned(cell: string): string {
  const bare = cell.replace(MARKER, '');
  return tidy(unguard(hasLetters(bare) ? bare : cell));
}

/** Names differ from row to row and have no digits, unlike a class or a number. */
function nameColumns(rows: string[][], width: number): number[] {
  const all = Array.from({ length: width }, (_, column) => column);
  const cellsIn = (column: number) => rows.flatMap((row) => row[column] || []);
  const varied = all.filter((column) => 2 * new Set(cellsIn(column)).size > cellsIn(column).length);
  const lettered = varied.filter(
    (column) =>
      cellsIn(column).every((cell) => hasLetters(cell) && !/\d/.test(cell)) &&
      cellsIn(column).some((cell) => cell.length > 1),
  );
  // Two columns make one name only if each holds a part of it. A whole name beside it is a parent's.
  const holdsParts = (column: number) =>
    2 * cellsIn(column).filter((cell) => cell.includes(' ')).length < cellsIn(column).length;
  const [first = 0, second] = lettered;
  const isSplit = second === first + 1 && holdsParts(first) && holdsParts(second);
  return lettered.length > 0
    ? lettered.slice(0, isSplit ? 2 : 1)
    : [varied.find((column) => cellsIn(column).some(hasLetters)) ?? varied[0] ?? 0];
}

export function readNameGrid(pasted: string): NameGrid {
  const text = pasted
    .slice(0, LONGEST_TEXT)
    .normalize('NFC')
    .replace(/\r\n?|(?<=>)[;,] */g, '\n')
    .replace(EMAIL, '');
  const separator = ['\t', ';'].find((sign) => text.includes(sign)) ?? ',';
  const rows: string[][] = [];
  readRecords(text.replace(/^\ufeff/, ''), separator, true, ({ cells }) => {
    const row = cells.map(cleaned);
    if (row.some(Boolean)) rows.push(row.slice(0, row.findLastIndex(Boolean) + 1));
  });
  const [first = []] = rows;
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const header =
    rows
      .slice(0, Math.min(LOWEST_HEADER, rows.length - 1))
      .findIndex((row) => row.some(namesChild)) + 1;
  const heads = rows[header - 1] ?? [];
  const named = [...heads.keys()].filter((column) => namesChild(heads[column]));
  // Two cells in a row are one child, as in "Müller, Mia".
  const listed =
    rows.length === 1 || (separator === ',' && rows.some(({ length }) => length !== width));
  const alike = rows.flat().every((cell) => hasLetters(cell) === hasLetters(first[0] ?? ''));
  return {
    rows,
    joiner: separator === ',' ? ', ' : ' ',
    header,
    across: header === 0 && width > 2 && listed && alike,
    columns: header > 0 ? named : nameColumns(rows, width),
  };
}

/** One row for each child, and for the header. */
export const rowsOf = ({ rows, across }: NameGrid): string[][] =>
  across
    ? rows
        .flat()
        .filter(Boolean)
        .map((cell) => [cell])
    : rows;

export const nameIn = (row: readonly string[], { across, columns, joiner }: NameGrid): string =>
  (across ? [0] : columns).flatMap((column) => row[column] || []).join(joiner);
