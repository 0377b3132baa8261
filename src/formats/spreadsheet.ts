// A spreadsheet that splits at the other separator starts a cell after a comma or semicolon too.
import { LIST_SIGNS } from '../languages/lists.ts';

const FORMULA = /(^\s*|[,;])('*[=+\-@])/g;
const GUARDED = /(^\s*|[,;])'('*[=+\-@])/g;

/** An apostrophe keeps a cell from running as a formula. One that is there already gets another. */
function guard(cell: string): string {
  return cell.replace(/[\t\r\n]+/g, ' ').replace(FORMULA, "$1'$2");
}

export function unguard(cell: string): string {
  return cell.includes("'") ? cell.replace(GUARDED, '$1$2') : cell;
}

/**
 * CSV that Excel opens by a double click. That takes the byte-order mark, and the separator of the
 * system's `locale`; a `sep=` line would make Excel ignore the mark.
 */
export function writeCsv(rows: readonly (readonly string[])[], locale: string): string {
  const separator = (1.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const quote = (cell: string) => `"${guard(cell).replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(quote).join(separator)}\r\n`).join('')}`;
}

/** Whether a text begins as the game's own export does. */
export function isOwnCsv(text: string): boolean {
  const [, word, hint] = /^"(\p{L}+)"[;,]"(\p{L}+)"(?:[;,]"\p{L}+")?\n/u.exec(text) ?? [];
  return LIST_SIGNS.some(({ header }) => header && header[0] === word && header[1] === hint);
}
