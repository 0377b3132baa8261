import { cleanText, tidy } from './clean.ts';
import { isText } from './columns.ts';
import type { Roles } from './reading.ts';
import { isRefused, type ReadRow, type ReadWord } from './rows.ts';
import { hasLetter, usedColumns, type Grid } from './source.ts';

/** What a guess leaves out of a sheet, beyond a header and the titles that name something. */
export interface Omissions {
  /** By index. */
  columns: number[];
  lines: number[];
}

/** The columns of text without a role. Numbers, a label that every row has, and Anki's own are no loss. */
export function unusedText({ technical }: Grid, rows: readonly ReadRow[], roles: Roles): number[] {
  const body = rows.filter(({ leftOut }) => !leftOut);
  return usedColumns(body).filter((index) => {
    if ((roles[index] ?? 'unused') !== 'unused' || technical?.includes(index)) return false;
    const cells = body.map((row) => tidy(row.cells[index] ?? ''));
    const constant = cells.length > 2 && cells.every((cell) => cell === cells[0]);
    return !constant && cells.some((cell) => hasLetter(cell) && isText(cell.slice(0, 200)));
  });
}

/** The lines with text that gave no word. It takes the words as their theme has left them. */
export function lostLines(
  rows: readonly ReadRow[],
  words: readonly ReadWord[],
  naming: ReadonlySet<number>,
): number[] {
  const refused = new Set(words.filter(isRefused).map(({ row }) => row));
  const lost = rows.filter(({ leftOut, cells }, index) => {
    const dropped =
      leftOut === 'title'
        ? !naming.has(index)
        : leftOut === 'loose' || leftOut === 'aside' || refused.has(index);
    return dropped && cells.some((cell) => hasLetter(cleanText(cell)));
  });
  return [...new Set(lost.map(({ line }) => line))];
}
