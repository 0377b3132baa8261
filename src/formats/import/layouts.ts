import { tidy } from './clean.ts';
import { describeColumn, holdsPictures, type Column } from './columns.ts';
import { cutText } from './cut.ts';
import { plausibleCuts } from './cuts.ts';
import { headerOdds, likeliestHeader } from './header.ts';
import { findHeadings, isRowOfSections, startsUpper } from './headings.ts';
import { isSection, labelOf, namesExamples } from './labels.ts';
import { Budget, MAX_COLUMNS } from './limits.ts';
import type { Reading, Roles } from './reading.ts';
import { CSV_SEPARATORS, type Cut } from './separators.ts';
import { ImportError, isBlank, shareOf, usedColumns, type Grid } from './source.ts';
import type { PreparedText } from './text.ts';
import { partly, WEIGHTS } from './weights.ts';

const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 30_000;

/** A sample, cut one way and with one row or none as its header. */
export interface Layout extends Omit<Reading, 'roles'> {
  columns: Column[];
  /** The roles that are beyond doubt: emoji, and sentences by their header. These columns are not among the others. */
  certain: Roles;
  /** How likely the cut and the header are, whatever the roles. */
  shape: number;
}

/** `usual` says how usual the cut is. */
function layoutsOfGrid(grid: Grid, cut?: Cut, usual = 1): Layout[] {
  const rows = grid.rows.slice(0, SAMPLE_ROWS);
  const [marked, unmarked] = [findHeadings(rows), findHeadings(rows, true)];
  const layouts = layoutsUnder(marked, { ...grid, rows }, cut, usual);
  // Among German nouns a heading looks like any word.
  const added = [...unmarked].filter((index) => !marked.has(index));
  const headsWords = (index: number) =>
    startsUpper(rows[index]?.cells.join('') ?? '') &&
    [1, 2].every((step) => rows[index + step] && !unmarked.has(index + step));
  if (added.length === 0 || !added.every(headsWords)) return layouts;
  const headed = layoutsUnder(unmarked, { ...grid, rows }, cut, usual * 0.97);
  return [...layouts, ...headed.map((layout) => ({ ...layout, headedBlocks: true }))];
}

/** In a list of phrases, such a header stands over the words themselves, which come first. */
function holdsSentences({ name, filled, index }: Column, all: Column[]): boolean {
  return (
    filled > 0 &&
    labelOf(name) === 'other' &&
    namesExamples(name) &&
    all.some(
      (each) =>
        each.label === 'word' ||
        (each.index < index &&
          each.worth > 0.5 &&
          !each.sorting &&
          each.label !== 'other' &&
          each.label !== 'group'),
    )
  );
}

function layoutsUnder(
  headings: Set<number>,
  grid: Grid,
  cut: Cut | undefined,
  usual: number,
): Layout[] {
  const { rows } = grid;
  const indexes = usedColumns(
    rows.filter(
      (row, index) => !headings.has(index) && row.kind !== 'comment' && row.kind !== 'aside',
    ),
  );
  if (indexes.length > MAX_COLUMNS) return [];

  function layout(header: number | null): Layout {
    const body = rows.filter(
      (row, index) => index > (header ?? -1) && !row.kind && !headings.has(index),
    );
    const names = (header === null ? grid.labels : rows[header]?.cells) ?? [];
    const all = indexes.map((index) => describeColumn(grid, body, index, tidy(names[index] ?? '')));
    const certain: Roles = {};
    for (const column of all)
      if (holdsPictures(column)) certain[column.index] = 'picture';
      else if (holdsSentences(column, all)) certain[column.index] = 'sentence';
    const columns = all.filter(({ index }) => !certain[index]);
    const split = shareOf(body, ({ cells }) => cells.length > 1);
    // A cut is steady if it parts all the lines or none.
    const steady = cut ? partly(WEIGHTS.unevenCut, Math.min(split, 1 - split)) : 1;
    return { cut, header, columns, certain, shape: usual * steady };
  }

  const top = rows.findIndex(
    (row, index) => !headings.has(index) && row.kind !== 'comment' && row.kind !== 'aside',
  );
  if (rows[top]?.kind === 'header') return [layout(top)];
  // Under a title, a row of weeks heads its table.
  const weeks = rows[top - 1];
  if (weeks && !weeks.kind && isRowOfSections(weeks)) return [layout(top - 1)];
  if (grid.labels || top < 0) return [layout(null)];
  const headed = layout(likeliestHeader(rows, top));
  const [header, none] = headerOdds(rows[headed.header ?? 0]?.cells ?? [], headed.columns);
  const bare = layout(null);
  // A header that is known by its labels vouches for the cut as well.
  const vouched = none < 0.9 && indexes.length > 1 ? 1 / usual : 1;
  return [
    { ...bare, shape: bare.shape * none },
    { ...headed, shape: headed.shape * header * vouched },
  ];
}

/** A list in one long line is no table, but two as wide as each other are. */
function isTooWide(text: string): boolean {
  const lines = text.trimStart().split('\n', 2);
  return CSV_SEPARATORS.some((sign) => {
    const [first, second] = lines.map((line) => line.split(sign, 20_000));
    return (
      first?.length === second?.length &&
      (first ?? []).filter((cell) => !isBlank(cell)).length > MAX_COLUMNS
    );
  });
}

function layoutsOfText(prepared: PreparedText, wanted: Cut | undefined): Layout[] {
  if (isTooWide(prepared.text)) throw new ImportError('too-many-cells');
  const start = prepared.marks ? 0 : prepared.text.length - prepared.text.trimStart().length;
  const head = prepared.text.slice(start, start + SAMPLE_CHARACTERS);
  const lines = head.split('\n');
  const whole = head.length < SAMPLE_CHARACTERS || lines.length === 1;
  const text = (whole ? lines : lines.slice(0, -1)).slice(0, 2 * SAMPLE_ROWS).join('\n');
  const last = text.length < prepared.text.length - start ? text.split('\n').length : Infinity;
  const marks = prepared.marks?.filter(({ line }) => line <= last).slice(0, 2 * SAMPLE_ROWS);
  const given = wanted ?? (prepared.declared ? { cell: prepared.declared, row: '\n' } : undefined);
  const cuts = given ? [[given, 1] as const] : plausibleCuts(text);
  return cuts.flatMap(([cut, usual]) => {
    const grid = cutText({ ...prepared, text, marks }, cut, new Budget());
    return layoutsOfGrid(grid, cut, usual);
  });
}

const isHeaderAlone = ({ header, columns }: Layout): boolean =>
  header !== null &&
  columns.length > 1 &&
  columns.every(({ cells, label, name }) => cells.length === 0 && (label ?? isSection(name)));

/** Every plausible layout of a sample. `cut` is the user's, if she chose one. */
export function layoutsOf(content: Grid | PreparedText, cut?: Cut): Layout[] {
  const layouts = 'text' in content ? layoutsOfText(content, cut) : layoutsOfGrid(content);
  // Labels with nothing under them are no list of words.
  const empty = layouts.find((layout) => layout.shape > 0.9 && isHeaderAlone(layout));
  return empty ? [empty] : layouts;
}
