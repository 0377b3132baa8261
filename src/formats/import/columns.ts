import { isBoundless } from '../../rules/words/alphabet.ts';
import { isPicture, splitPicture } from '../../rules/words/picture.ts';
import { cleanText, splitNotes } from './clean.ts';
import { startsLower, startsUpper } from './headings.ts';
import { isSection, labelOf, type Label } from './labels.ts';
import { MARKER, PAIR_PATTERN } from './separators.ts';
import { hasLetter, isBlank, meanOf, shareOf, type Grid, type Row } from './source.ts';
import { partly, WEIGHTS } from './weights.ts';

/** What the sample shows of one column. All the numbers but `index` and `filled` run from 0 to 1. */
export interface Column {
  index: number;
  /** What stands at its head. */
  name: string;
  label: Label | undefined;
  /** One for each row, cleaned. */
  cells: string[];
  filled: number;
  /** How much its cells look like words to guess. */
  wordLike: number;
  /** How much they look like hints. */
  hintLike: number;
  /** The share of its cells that would be missed, as ids, counts and a label throughout would not. */
  worth: number;
  /** Whether a few values return again and again, as categories do. */
  sorting: boolean;
  /** Whether its cells are in the order of the alphabet, as translations never are. */
  ordered: boolean;
  numbered: boolean;
  upper: number;
  lower: number;
}

/** A word does not get longer by these. */
const PARTICLES = /^(?:(?:der|die|das|eine?|sich|the|an?|to|l[ae]s?|el|los|une?|il|de|het) )+/i;
const BY_LENGTH = [1, 1, 1, 0.78, 0.68, 0.6];

const lengthOf = (text: string): number => text.trim().replace(PARTICLES, '').split(' ').length;

/** From 0 to 1. */
export function wordLikeness(word: string): number {
  if (!hasLetter(word) || word.length > 80) return 0;
  // It is a word, but has no keys. If a column beside it has, the user is asked.
  if (isBoundless(word)) return 0.75;
  // A title such as "Mission: Impossible" may be whole.
  if (/^[\p{L} -]+: \p{Lu}[\p{L} ]+$/u.test(word)) return 0.6;
  // A separator that is still in it shows a wrong cut.
  if (
    /[^\p{L}\p{M}\p{N} ,.'’´`"„“”!?¿¡&/()…·\p{Cf}‐‑–-]|,\S|\S- (?!und|oder|and)| -\p{L}|\d{5}| \d+[.)] /u.test(
      word,
    ) ||
    PAIR_PATTERN.test(word)
  )
    return 0.15;
  const parts = word.split(/[,/]/);
  const length = BY_LENGTH[Math.max(...parts.map(lengthOf))] ?? 0.5;
  const flaws = [
    word.length > 28,
    parts.length > 1,
    / \/ /.test(word),
    /[?.!]$/.test(word) && word.includes(' '),
    /\d/.test(word),
    /\d$/.test(word),
  ];
  return length * WEIGHTS.wordFlaw ** flaws.filter(Boolean).length;
}

function hintLikeness(hint: string): number {
  if (/^[:=>#|;,]|^- /.test(hint)) return WEIGHTS.hintStartsWithSign;
  // More pairs or a row of words have ended up in it.
  const parts = hint.split(/[,;]/);
  if (parts.slice(1).some((part) => PAIR_PATTERN.test(part) || part.includes('|')))
    return WEIGHTS.hintHoldsPairs;
  return parts.length > 2 && parts.every((part) => lengthOf(part) <= 2) ? WEIGHTS.hintHoldsList : 1;
}

export const isText = (cell: string): boolean =>
  !/^([\d.,:/%€$+ -]+|\S*\d\S*|\p{L}\)|der|die|das|[mfn]|true|false|https?:\S+|\S+\.(png|jpe?g|svg|gif|mp3|ogg))$/iu.test(
    cell,
  );

export const linesOf = (cell: string): string[] =>
  cell.split('\n').filter((line) => !isBlank(line));

/** Whether a cell's lines are words, and not one text that was wrapped. */
export const isStack = (cell: string): boolean =>
  linesOf(cell).every((line) => lengthOf(line.replace(MARKER, '')) <= 3);

export function holdsPictures({ cells }: Column): boolean {
  return shareOf(cells.filter(Boolean), isPicture) > 0.6;
}

/** Whether most of a column's cells have a number or bullet. Alone, "1. Mai" is a date. */
export function isNumbered(rows: readonly Row[], index: number): boolean {
  const cells = rows
    .slice(0, 500)
    .map((row) => row.cells[index] ?? '')
    .filter((cell) => !isBlank(cell));
  return shareOf(cells, (cell) => MARKER.test(cell)) > 0.5;
}

export function describeColumn(
  { html, technical }: Grid,
  body: readonly Row[],
  index: number,
  name: string,
): Column {
  const numbered = isNumbered(body, index);
  const raw = body
    .map((row) => (row.cells[index] ?? '').slice(0, 1000))
    .map((cell) => (numbered ? cell.replace(MARKER, '') : cell));
  const cells = raw.map((cell) => cleanText(cell, html));
  const filled = cells.filter(Boolean);
  // Each line of a cell may be a word.
  const firstLines = raw.map((cell, at) =>
    cell.includes('\n') && isStack(cell)
      ? cleanText(linesOf(cell)[0] ?? '', html)
      : (cells[at] ?? ''),
  );
  const words = firstLines.filter(Boolean).map((cell) => splitNotes(splitPicture(cell)[0])[0]);
  const distinct = new Set(filled).size;
  const variety = distinct / (filled.length || 1);
  const constant = distinct === 1 && filled.length > 2;
  const text = technical?.includes(index) ? 0 : shareOf(filled, isText);

  const gapped = shareOf(
    raw.filter((cell) => !isBlank(cell)),
    (cell) => /\S(\t| {2,})\s*\S/.test(cell),
  );
  // Where nearly every cell is "word, more", the comma is a separator.
  const uncut = shareOf(body, (row) => row.cells.length === 1);
  const paired =
    uncut * shareOf(words, (word) => word.includes(',') && lengthOf(word.replace(/,.*/, '')) === 1);
  const sections = shareOf(filled, (cell) => isSection(cell) && !/[:,;]/.test(cell)) > 0.8;
  return {
    index,
    name,
    // Over numbers, "Term" is no word.
    label:
      labelOf(name) === 'word' && filled.length > 0 && !filled.some(hasLetter)
        ? 'group'
        : labelOf(name),
    cells,
    filled: filled.length,
    wordLike:
      technical?.includes(index) || sections
        ? 0.01
        : meanOf(words, wordLikeness) *
          Math.min(1, Math.max(variety, 0.1) / 0.7) *
          partly(WEIGHTS.wordHoldsGap, gapped) *
          partly(WEIGHTS.wordHoldsComma, paired ** 2),
    hintLike: meanOf(filled, hintLikeness) * partly(WEIGHTS.hintIsNumber, 1 - text),
    worth: constant ? (index > 0 ? 0.25 * text : 0) : text,
    sorting: text > 0.5 && !constant && (sections || (filled.length > 3 && variety <= 0.5)),
    ordered:
      filled.length > 3 &&
      filled.every(
        (cell, at) => at === 0 || cell.toLowerCase() > (filled[at - 1] ?? '').toLowerCase(),
      ),
    numbered,
    upper: shareOf(filled, startsUpper),
    lower: shareOf(filled, startsLower),
  };
}
