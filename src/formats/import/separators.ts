/** Stands for whichever of ` - `, `:`, `=` or an arrow comes first in a line. */
export const PAIR = '- : =';
export const PAIR_PATTERN =
  /\s[-–—]\s|(?<=[^\s\d-])[-–] (?!(?:und|oder|bzw|and|or)\b)|—|[-=]>|→|=|:(?![\d/])/;

/** Whether a line is a word or a short phrase, a separator, and more. A title has a number, or is longer. */
export function isPair(line: string): boolean {
  const text = line.slice(0, 200).replace(MARKER, '');
  const found = PAIR_PATTERN.exec(text);
  const word = text
    .slice(0, found?.index ?? 0)
    .replace(/\(.*|\s\/.*/, '')
    .trim();
  return (
    found !== null &&
    /^[^\d\s]+( [^\d\s]+){0,2}$/.test(word) &&
    /\p{L}/u.test(text.slice(found.index))
  );
}

/** These make a table with quoting. Any other separator splits a line once, into word and hint. */
export const CSV_SEPARATORS = ['\t', ';', ',', '|'];

/** Stands for any run of tabs or spaces that lines up columns. */
export const GAP = '  ';
export const GAP_PATTERN = / ?\t\s*| {2}\s*/;

/** Stands for "before every item's number", where a line has several. */
export const NUMBERS = '1. 2.';
export const NUMBERS_PATTERN = /(?<=[^\s\d])[,;]?[ \t]{1,40}(?=\d{1,3}[.)] )/;

/** A way to cut a text into a grid. */
export interface Cut {
  /** Between a row's cells; empty if there is only the word. */
  cell: string;
  /** Between one row and the next. */
  row: string;
}

/** A word on one line and its hint on the next. */
export const ALTERNATING: Cut = { cell: '\n', row: '\n' };

/** A number, bullet or tick box in front of a list item. */
export const MARKER =
  /^\s{0,40}(?:\(?\d{1,6}[.)]{1,2}(?!\d)\s*|\d{1,4}\s+(?:[-–]\s+)?|\(?[a-z]\)\s+|[-–*+]\s+(?:\[[ x]\]\s+)?|o\t|[•◦▪‣·●○■□☐✓\uf0b7]\s*)(?=\S)/;
