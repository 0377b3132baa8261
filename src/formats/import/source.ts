import type { Theme } from '../../rules/words/theme.ts';

export const MAX_BYTES = 20_000_000;
export const MAX_WORDS = 100_000;
export const MAX_UNPACKED = 60_000_000;

/** Reading stops here; the margin is for titles and headers. */
export const MAX_ROWS = MAX_WORDS + 100;

export type Obstacle =
  | 'empty'
  | 'too-large'
  | 'too-many-words'
  | 'unpacks-too-large'
  | 'pdf'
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
  | 'broken-xlsx'
  | 'broken-xml'
  | 'broken-json'
  | 'broken-theme';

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
  role?: 'comment' | 'title';
  id?: string;
}

/** Rows with at least one filled cell, and what their format says about them. */
export interface Table {
  name: string;
  rows: Row[];
  /** The columns' names, where the format gives them. There is then no header row to look for. */
  labels?: string[];
  /** Columns that hold no card text, such as Anki's deck and tags. */
  hidden?: number[];
  /** What stood between the cells, in a text. */
  separator?: string;
  /** Whether everything in angle brackets is markup. */
  html?: boolean;
  /** Written by this game, so that every row is meant exactly as it stands. */
  verbatim?: boolean;
  theme?: Partial<Omit<Theme, 'words'>>;
}

/** A file once read. Text is kept whole, since the user may choose how to split it. */
export type ImportSource =
  { text: string; legacyEncoding: boolean; marked: boolean } | { tables: Table[] };

export const isBlank = (cell: string): boolean => !/[^\s\u200b]/.test(cell);

export function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length;
}
