import type { NewTheme } from '../../rules/words/editing.ts';
import type { Content, Sorting } from '../../rules/words/entry.ts';
import type { MediaField, MediaFiles } from '../../rules/words/media.ts';

export type Obstacle =
  | 'empty'
  | 'too-large'
  | 'long-markup'
  | 'too-many-words'
  | 'too-many-cells'
  | 'too-many-themes'
  | 'unpacks-too-large'
  | 'scanned'
  | 'locked-pdf'
  | 'broken-pdf'
  | 'too-many-pages'
  | 'too-deep'
  | 'broken-yaml'
  | 'word'
  | 'xls'
  | 'locked'
  | 'apkg'
  | 'office'
  | 'picture'
  | 'zip'
  | 'binary'
  | 'markup'
  | 'backup'
  | 'newer'
  | 'broken-archive'
  | 'broken-xml'
  | 'broken-json'
  | 'broken-theme'
  | 'unopened';

/** Why a file cannot be read at all. `detail` names the place, where there is one. */
export class ImportError extends Error {
  readonly obstacle: Obstacle;
  readonly detail: string;

  constructor(obstacle: Obstacle, detail = '') {
    super(`${obstacle} ${detail}`);
    this.obstacle = obstacle;
    this.detail = detail;
  }
}

export interface Row {
  /** Counted from 1, as the user's own program shows it. */
  line: number;
  cells: string[];
  /** Set where the format itself says that this is no word. */
  kind?: 'aside' | 'comment' | 'heading' | 'header';
  /** Of a heading, where the format gives one. The lower, the more it holds. */
  level?: number;
  /** Whether the format makes it an item of a list. */
  listed?: boolean;
  id?: string;
  /** What a theme file says of the word beyond its cells. */
  extras?: Pick<Content, MediaField> & Sorting;
}

/** Rows with at least one filled cell, and what their format says about them. */
export interface Grid {
  rows: Row[];
  /** The columns' names, where the format gives them. There is then no header row to look for. */
  labels?: string[];
  /** Columns that hold no card text, such as Anki's note type and tags. */
  technical?: number[];
  /** Whether everything in angle brackets is markup. */
  html?: boolean;
  /** Written by this game, so that every row is meant exactly as it stands. */
  verbatim?: boolean;
  /** Set if it joins several lists whose names do not say that all are words. */
  unsure?: boolean;
}

/** What a document's structure says of one line of its text. */
export interface Mark extends Partial<Row> {
  line: number;
  /** What stands under it as a sub-item or a quotation. */
  hint?: string;
}

/** Text is kept whole, since how to cut it into a grid is part of its reading. */
export interface Text {
  text: string;
  /** Whether its file began with UTF-8's byte-order mark. */
  marked?: boolean;
  /** In the order of their lines. One with cells is a whole row, and its line in the text is blank. */
  marks?: Mark[];
}

/** A sheet of a workbook, a theme of a collection, or else a whole file. */
export interface Sheet {
  name: string;
  content: Grid | Text;
  hidden?: boolean;
  /** What the file says of itself. */
  theme?: Partial<Omit<NewTheme, 'words'>>;
}

/** A file or a pasted text, once read. */
export interface ImportSource {
  name: string;
  sheets: Sheet[];
  /** Whether it is a folder of themes already. */
  collection?: boolean;
  /** The photos and recordings that came with it. */
  media?: MediaFiles;
  /** How its bytes were turned into text, if it is a text file. */
  encoding?: string;
}

export const isBlank = (cell: string): boolean => !/[^\s\p{Cc}\u200b]/u.test(cell);

export const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => !isBlank(cell));

export function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length;
}

export function meanOf<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0) / (items.length || 1);
}

export function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows)
    cells.forEach((cell, index) => used.has(index) || isBlank(cell) || used.add(index));
  return [...used].sort((a, b) => a - b);
}
