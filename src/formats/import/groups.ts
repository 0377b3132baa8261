// What a word stands under: headings, cells of group columns, and the name of its column.

import { cleanText } from './clean.ts';
import { headingText, isNamedHeading, isRowOfSections } from './headings.ts';
import { labelOf } from './labels.ts';
import type { List } from './reading.ts';
import type { ReadRow } from './rows.ts';
import { filledCells, isBlank, type Row, shareOf } from './source.ts';

/** Parts the names in a word's `group`, the outermost first. No name has it. */
export const UNDER = '\n';

export interface Headings {
  /** By row, the headings that it is under. */
  over: string[][];
  /** The titles that name something, by index. Any other is only left out. */
  naming: Set<number>;
}

/** Of a heading across lists side by side, the part that stands above one. */
function headingFor(row: Row, { word }: List): string {
  const cell =
    isRowOfSections(row) && row.cells.slice(0, word + 1).findLast((each) => !isBlank(each));
  return headingText(cell ? { ...row, cells: [cell] } : row);
}

/**
 * Headings with a level nest by it. Of others, a run of two takes the place of the last two, as
 * "Spring, Week 1" does after "Autumn, Week 12". A plain line under a real heading is a remark.
 */
export function headingsOver(
  rows: readonly Row[],
  sorted: readonly ReadRow[],
  list: List,
): Headings {
  const naming = new Set<number>();
  let levelled: [level: number, name: string][] = [];
  let [plain, run, path]: [string[], string[], string[]] = [[], [], []];
  let named = false;
  const over = rows.map((row, index) => {
    const { leftOut: reason } = sorted[index] ?? {};
    // A header of weeks gives way to the next row of weeks.
    const leftOut = reason === 'header' && isRowOfSections(row) ? 'title' : reason;
    if (!leftOut && run.length > 0) {
      plain = [...plain.slice(0, Math.max(0, plain.length - run.length)), ...run];
      [run, path] = [[], [...levelled.map(([, name]) => name), ...plain]];
    }
    if (!leftOut) named = false;
    // A row that the user skips at the start of a block was a heading.
    const skipped =
      leftOut === 'skipped' &&
      filledCells(row).length === 1 &&
      row.line > (rows[index - 1]?.line ?? -1) + 1;
    if ((leftOut !== 'title' && !skipped) || (named && !isNamedHeading(row))) return path;
    named = isNamedHeading(row);
    const next = rows[index + 1];
    if (index === 0 || (next && (named || !sorted[index + 1]?.leftOut || isNamedHeading(next))))
      naming.add(index);
    const { level } = row;
    if (level === undefined) run.push(headingFor(row, list));
    else {
      levelled = [...levelled.filter(([above]) => above < level), [level, headingText(row)]];
      [plain, run, path] = [[], [], levelled.map(([, name]) => name)];
    }
    return path;
  });
  return { over, naming };
}

/** What a list among several is called: by the nearest name in the header rows above it, if it has one. */
export function listName(rows: readonly ReadRow[], { word }: List): string {
  const above = rows.slice(
    0,
    rows.findIndex(({ leftOut }) => !leftOut),
  );
  // A row of weeks names its lists as a heading does.
  if (above.some(isRowOfSections)) return '';
  const names = above
    .filter((row) => row.leftOut !== 'title' || filledCells(row).length > 1)
    .map(({ cells }) => cleanText(cells[word] ?? ''));
  return (
    names.findLast((each) => each && labelOf(each) !== 'word' && labelOf(each) !== 'language') ?? ''
  );
}

/** A cell of a group column. A bare "3" under "Week" is "Week 3". */
export function groupName(cell: string, label: string): string {
  const name = cell.replaceAll('::', UNDER).slice(0, 200);
  return name && label && !/\p{L}{2}/u.test(name) ? `${label} ${name}` : name;
}

/** The groups' names without the start that they all share, such as the document's title. */
export function shortNames(groups: readonly string[]): string[] {
  const paths = groups.map((group) => group.split(UNDER));
  const shared = paths[0]?.findIndex((name, at) => paths.some((path) => path[at] !== name)) ?? 0;
  const start = shared < 0 ? (paths[0]?.length ?? 0) : shared;
  return paths.map((path) => path.slice(Math.min(start, path.length - 1)).join(': '));
}

/** Words that follow each other in one list, under the same headings and with the same group. */
export interface Stretch {
  list: List;
  over: string[];
  group: string;
  words: { group: string }[];
}

/** A group's name that comes again starts a new group, as each term's "Week 1" does. */
export function partRepeats(stretches: readonly Stretch[]): void {
  // A column of categories in no order only sorts its words.
  const inColumns = stretches.filter(({ list }) => list.groups.length > 0);
  if (shareOf(inColumns, ({ words }) => words.length === 1) > 0.1) return;
  // Columns that all stand under the same headings are one list in several parts.
  const firsts = new Map(stretches.toReversed().map(({ list, group }) => [list, group]));
  const areParts = new Set(firsts.values()).size === 1;
  const counts = new Map<string, number>();
  for (const { list, group, words } of stretches) {
    const key = areParts ? `${list.word} ${group}` : group;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (group && count > 1) for (const read of words) read.group = `${group} (${count})`;
  }
}
