import type { Column } from './columns.ts';
import { isLikeWord, startsUpper } from './headings.ts';
import { headsSections, isHeader, isSection, labelOf } from './labels.ts';
import { MARKER } from './separators.ts';
import { filledCells, hasLetter, shareOf, type Row } from './source.ts';

const FIRST_ROWS = 12;

/** The row to try as the header: the first of its table, which may follow lines such as "Class; 3b". */
export function likeliestHeader(rows: readonly Row[], top: number): number {
  const topIsOne = [isHeader, headsSections].some((holds) => holds(rows[top]?.cells ?? []));
  function isClearer(row: Row, index: number): boolean {
    const cells = filledCells(row);
    // A table is read from its first row, so only a line or two such as "Class; 3b" may be as wide.
    if (
      rows.slice(top, index).filter((each) => filledCells(each).length >= cells.length).length > 2
    )
      return false;
    if (headsSections(cells))
      return !topIsOne || filledCells(rows[top] ?? row).length < cells.length;
    if (topIsOne || cells.length < 2 || !isHeader(cells)) return false;
    const widest = rows.slice(0, index).every((each) => filledCells(each).length < cells.length);
    const apart = row.line > (rows[index - 1]?.line ?? 0) + 1;
    // Names of languages are words in many a list.
    const labelled =
      index <= top + 2 && cells.some((cell) => labelOf(cell) === 'word' && isHeader([cell]));
    return widest || labelled || (apart && cells.some((cell) => isHeader([cell])));
  }
  return Math.max(
    top,
    rows.slice(0, FIRST_ROWS).findIndex((row, index) => index > top && isClearer(row, index)),
  );
}

/** How likely it is that a first row is a header, and how likely that it is none. */
export function headerOdds(cells: string[], columns: Column[]): [header: number, none: number] {
  const heads = columns.map(({ index }) => cells[index]?.trim() ?? '');
  const named = heads.filter(Boolean);
  if (
    columns.some(
      ({ numbered }, at) => numbered && MARKER.test(heads[at] ?? '') && !isSection(heads[at] ?? ''),
    )
  )
    return [0, 1];
  // In a list of school subjects or of languages, the first row is no more a header than the others.
  const labelsBelow = columns.some(
    ({ label, cells: below }) =>
      label && below.length > 2 && shareOf(below, (cell) => labelOf(cell) === label) > 0.2,
  );
  if (labelsBelow && columns.length > 1) return [0.94, 1];
  const [only] = columns.length === 1 && cells.filter(hasLetter).length === 1 ? columns : [];
  const isAlike =
    only !== undefined && shareOf(only.cells, (cell) => isLikeWord(named.join(), cell)) > 0.6;
  // "word" above "work" and "worm" is one of them.
  if (isAlike && ((only.label === 'language' && only.lower > 0.5) || /^word$/i.test(named.join())))
    return [0.5, 1];
  if (isHeader(cells) || headsSections(cells))
    return [1, columns.some(({ filled }) => filled > 0) ? 0.6 : 0];
  if (columns.length < 2)
    return [
      columns[0]?.label && startsUpper(named.join()) && columns[0].lower > 0.9 ? 1 : 0.5,
      0.95,
    ];
  const setOff = columns.filter(({ lower }, at) => startsUpper(heads[at] ?? '') && lower > 0.8);
  const overNumbers = columns.some(
    ({ cells: below }, at) => hasLetter(heads[at] ?? '') && /^[\d.,: /%-]+$/.test(below.join('')),
  );
  if (named.some((head) => head.split(' ').length > 3) || (columns[0]?.cells.length ?? 0) < 2)
    return [0.5, 1];
  if (overNumbers || setOff.length === columns.length) return [1, 0.93];
  if (setOff.length > 0) return [0.94, 1];
  return [named.every(startsUpper) ? 0.85 : 0.7, 1];
}
