import { cleanText } from './clean.ts';
import { isHeader, isSection } from './labels.ts';
import { isPair, MARKER } from './separators.ts';
import { filledCells, shareOf, type Row } from './source.ts';

const SAMPLE = 500;
/** "Name: ____" or "Score /10". */
const FORM_LINE = /^\p{Lu}[\p{L}’' ]{1,30}(: *[_.…]{4,} *($|\p{Lu})|[_ :]*\/ ?\d+$)/u;

export const startsUpper = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text.slice(0, 40));
export const startsLower = (text: string): boolean => /^\P{L}*\p{Ll}/u.test(text.slice(0, 40));

/** Whether two texts are single words that start in the same case. */
export const isLikeWord = (a: string, b: string): boolean =>
  [a, b].every((text) => /^[\p{L}'’-]+$/u.test(text.trim())) && startsUpper(a) === startsUpper(b);

const firstCell = (row: Row): string => filledCells(row)[0] ?? '';
const isAlone = (row: Row): boolean => filledCells(row).length === 1;
const isListed = (row: Row): boolean =>
  row.listed ?? MARKER.test(row.cells.slice(0, 3).join(' ').slice(0, 100));
const lengthOf = (row: Row): number => firstCell(row).slice(0, 200).trim().split(' ').length;

/** The ways in which a heading may be written differently from the words. */
const STYLES: ((text: string) => boolean)[] = [
  startsUpper,
  (text) => /^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u.test(text.slice(0, 80)),
  (text) => /^\s*(\*\*|\[|<)/.test(text),
];

/** Whether the row says itself that it is a heading, as opposed to a remark under one. */
export function isNamedHeading(row: Row): boolean {
  return row.kind === 'heading' || isSection(cleanText(firstCell(row)));
}

export const isRowOfSections = (row: Row): boolean =>
  filledCells(row).length > 1 && filledCells(row).every(isSection);

export const headingText = (row: Row): string =>
  cleanText(filledCells(row).join(': ').slice(0, 200))
    .replace(/^(Thema|Titel|Topic|Title): |^\[| ?[:\]]$/g, '')
    .slice(0, 80);

const isProse = (row: Row): boolean =>
  FORM_LINE.test(row.cells.join(':').slice(0, 200)) ||
  (isAlone(row) &&
    !isPair(firstCell(row)) &&
    lengthOf(row) >
      (/[.!?]$/.test(firstCell(row).trim()) ? 2 : /^\p{Lu}.*,$/u.test(firstCell(row)) ? 1 : 4));

/** How far down a sheet its list may start. */
const MOST_LEADING = 12;

/** A sheet has its school's name and instructions before its list, and a greeting after it. These are their indexes. */
function marginsOf(rows: readonly Row[], sample: readonly Row[]): number[] {
  const count = sample.filter(isListed).length;
  const listed = count > 2 && count >= 0.4 * sample.length;
  if (!listed && shareOf(sample, isProse) > 0.35) return [];
  const typical = sample.find(
    listed ? isListed : (row) => !isProse(row) && row === sample[sample.length >> 1],
  );
  const isLike = (row: Row) =>
    typical !== undefined &&
    (isAlone(row)
      ? isAlone(typical) && isLikeWord(firstCell(row), firstCell(typical).replace(MARKER, ''))
      : !isAlone(typical) && isPair(row.cells.join(' - ')) && !isProse(row));
  const head = rows.slice(0, MOST_LEADING);
  const start = listed
    ? Math.max(0, head.findIndex(isListed))
    : head.slice(0, rows.length >> 1).findLastIndex(isProse) + 1;
  // A greeting or a name may follow the last instruction.
  const last = rows.findLastIndex(
    listed
      ? isListed
      : (row) =>
          !isProse(row) && !(isAlone(row) && lengthOf(row) > 1 && startsUpper(firstCell(row))),
  );
  const end = listed
    ? last + 1
    : ([...rows.keys()].slice(last + 1).find((index) => rows[index] && isProse(rows[index])) ??
      rows.length);
  const leading = [...head.keys()].slice(0, start);
  const trailing = Array.from(
    { length: Math.min(rows.length - end, MOST_LEADING) },
    (_, back) => rows.length - 1 - back,
  );
  const isOut = (index: number) =>
    rows[index] !== undefined &&
    !rows[index].kind &&
    !isLike(rows[index]) &&
    !isHeader(rows[index].cells);
  // Among plain words a long line is an entry, unless nothing like a word stands before it.
  return [
    ...(listed || !leading.some((index) => rows[index] && isLike(rows[index])) ? leading : []),
    ...trailing,
  ].filter(isOut);
}

/** The indexes of the rows that stand above words, and are none themselves. */
export function findHeadings(rows: readonly Row[], headedBlocks = false): Set<number> {
  const sample = rows.slice(0, SAMPLE).filter((row) => !row.kind);
  const afterGap = (index: number) => (rows[index]?.line ?? 0) > (rows[index - 1]?.line ?? -1) + 1;
  const starts = [...rows.slice(0, SAMPLE).entries()]
    .filter(([index, row]) => !row.kind && afterGap(index))
    .map(([, row]) => row);
  // Where nearly every row follows a blank line, those say nothing.
  const blocks = starts.length > 1 && starts.length < sample.length * 0.45;
  const inner = sample.filter((row) => !starts.includes(row));

  const listed = shareOf(sample, isListed) >= 0.5;
  const marked = shareOf(sample, (row) => row.listed === true) >= 0.5;
  const sectionColumn = shareOf(sample, (row) => !isAlone(row) && isSection(firstCell(row))) > 0.4;
  const setOff = (style: (text: string) => boolean) =>
    starts.every((row) => style(firstCell(row))) &&
    shareOf(inner, (row) => style(firstCell(row))) < 0.1;
  const blocksHaveHeadings =
    blocks &&
    starts.every(isAlone) &&
    (headedBlocks || shareOf(inner, isAlone) < 0.1 || STYLES.some(setOff));

  const firstSection = sample.find(isNamedHeading);
  /** Above the first week's name, wherever that comes, a line unlike the word before it names a term. */
  const isTerm = (row: Row, index: number) =>
    firstSection?.cells.join() === rows[index + 1]?.cells.join() &&
    !isListed(row) &&
    [1, 2].every(
      (back) =>
        !isLikeWord(firstCell(row), firstCell(rows[index - back] ?? { line: 0, cells: [] })),
    );

  /** A title is apart from the list, or longer than its words. */
  function isTitle(row: Row, index: number): boolean {
    const next = rows[index + 1];
    if (next && isAlone(next) && isNamedHeading(next) && afterGap(index + 1)) return true;
    const below = sample.filter((each) => each.line > row.line);
    const apart = afterGap(index + 1) && !afterGap(index + 2);
    const dated = / \d/.test(firstCell(row));
    if (shareOf(below, (each) => !isAlone(each)) > 0.8) return apart || dated || lengthOf(row) > 2;
    return (apart || dated) && shareOf(below, (each) => lengthOf(each) < lengthOf(row)) > 0.8;
  }

  const headings = new Set(marginsOf(rows, sample));
  for (const [index, row] of rows.entries()) {
    if (row.kind === 'heading') headings.add(index);
    const [first = '', second, third] = filledCells(row);
    // Each of several lists side by side may have a heading of its own.
    if (!row.kind && index > 0 && isRowOfSections(row) && !sectionColumn) headings.add(index);
    if (row.kind || third !== undefined) continue;
    const next = rows[index + 1];
    const found =
      second === undefined
        ? isSection(first.replace(/^\*+/, '')) ||
          /:\**\s{0,9}$/.test(first.slice(-12)) ||
          /^\[[^\]]{2,80}\]$/.test(first) ||
          (blocksHaveHeadings && afterGap(index)) ||
          (marked && !row.listed && (lengthOf(row) > 3 || /[.!]$/.test(first))) ||
          // "Spring term" above "Week 1".
          (next &&
            !next.kind &&
            isNamedHeading(next) &&
            startsUpper(first) &&
            ((blocks && afterGap(index)) || isTerm(row, index))) ||
          (listed &&
            next &&
            !isListed(row) &&
            (afterGap(index) ||
              (headings.has(index - 1) && !startsLower(first)) ||
              (startsUpper(first) &&
                isListed(next) &&
                !/^\W*([2-9]|\d\d)/.test(firstCell(next))))) ||
          (index < 3 && (index === 0 || headings.has(index - 1)) && isTitle(row, index))
        : (index === 0 &&
            afterGap(1) &&
            !afterGap(2) &&
            sample.length > 5 &&
            sample.slice(1).every(isAlone)) ||
          (isSection(first) && !isSection(second) && !sectionColumn && row.cells.length === 2) ||
          (index === 0 &&
            /^(Thema|Titel|Topic|Title)$/.test(first.trim()) &&
            rows.length > 1 &&
            !/^(Wort|Word)/i.test(second.trim()));
    if (found) headings.add(index);
  }
  return headings;
}
