import { MAX_WORDS } from '../../rules/words/theme.ts';
import { ImportError, isBlank, type Row } from './source.ts';

export const MAX_BYTES = 20_000_000;
export const MAX_UNPACKED = 60_000_000;
/** Of Markdown or YAML, whose parsers hold a tree of the whole. */
export const MAX_MARKUP = 4_000_000;
export const MAX_PAGES = 300;
export const MAX_CELLS = 5_000_000;
export const MAX_COLUMNS = 256;
export const MAX_THEMES = 500;

/** The margin is for titles and headers. */
const MAX_ROWS = MAX_WORDS + 2 * MAX_THEMES;

/**
 * What one import may hold, over all its files and sheets. A few bytes can stand for a far cell, a
 * repeated row or a long shared text, so every reader counts here what it has really made.
 */
export class Budget {
  #rows = 0;
  #cells = 0;
  #characters = 0;
  #unpacked = 0;

  unpack(bytes: number): void {
    this.#unpacked += bytes;
    if (this.#unpacked > MAX_UNPACKED) throw new ImportError('unpacks-too-large');
  }

  takeCells(count: number): void {
    this.#cells += count;
    if (this.#cells > MAX_CELLS) throw new ImportError('too-many-cells');
  }

  takeText(text: string): void {
    this.#characters += text.length;
    if (this.#characters > MAX_UNPACKED / 2) throw new ImportError('unpacks-too-large');
  }

  /** Adds a row to a list, unless it is blank. */
  add(rows: Row[], row: Row): void {
    this.takeCells(row.cells.length);
    for (const cell of row.cells) this.takeText(cell);
    if (row.cells.every(isBlank)) return;
    this.#rows += 1;
    if (this.#rows > MAX_ROWS) throw new ImportError('too-many-words');
    rows.push(row);
  }
}
