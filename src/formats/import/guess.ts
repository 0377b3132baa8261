import { splitNotes, tidy } from './clean.ts';
import { describeColumn, type Column } from './columns.ts';
import { cutText } from './cut.ts';
import { plausibleCuts } from './cuts.ts';
import { findHeadings } from './headings.ts';
import { headsSections, isHeader, isSection } from './labels.ts';
import { Budget, MAX_COLUMNS } from './limits.ts';
import { listsOf, type Reading } from './reading.ts';
import type { Cut } from './separators.ts';
import { filledCells, isBlank, shareOf, type Grid, type Row } from './source.ts';
import type { PreparedText } from './text.ts';
import { headerOdds, scoreOf, wasteOf, type Layout } from './yardstick.ts';

const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 30_000;
/** Words and hints are looked for among this many columns. */
const FIRST_COLUMNS = 8;
/** A rival with this share of the best score makes a doubt, and so does this much left out. */
const CLOSE = 0.92;
export const MUCH = 0.25;

export interface Guess {
  reading: Reading;
  score: number;
  /** Its first words, each with its hint. */
  examples: string[][];
}

export function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows)
    cells.forEach((cell, index) => used.has(index) || isBlank(cell) || used.add(index));
  return [...used].sort((a, b) => a - b);
}

function layoutsOf(grid: Grid, overflowed: number, cut: Cut | undefined, usual: number): Layout[] {
  const rows = grid.rows.slice(0, SAMPLE_ROWS);
  const headings = findHeadings(rows);
  const indexes = usedColumns(
    rows.filter((row, index) => !headings.has(index) && row.kind !== 'comment'),
  );
  if (indexes.length > MAX_COLUMNS) return [];

  function layout(header: number | null): Layout {
    const body = rows.filter(
      (row, index) => index > (header ?? -1) && !row.kind && !headings.has(index),
    );
    const names = (header === null ? grid.labels : rows[header]?.cells) ?? [];
    const columns = indexes.map((index) =>
      describeColumn(grid, body, index, tidy(names[index] ?? '')),
    );
    const split = shareOf(body, ({ cells }) => cells.length > 1);
    // A cut is steady if it parts all the lines or none, and into as many cells.
    const steady = cut
      ? (1 - 0.3 * Math.min(split, 1 - split)) * (1 - (0.5 * overflowed) / (grid.rows.length || 1))
      : 1;
    const above = rows.filter(
      (row, index) => index < (header ?? 0) && !row.kind && !headings.has(index),
    ).length;
    const kept =
      1 - 0.1 * (headings.size / (rows.length || 1)) - 0.3 * (above / (rows.length || 1));
    return { cut, header, columns, shape: usual * steady * kept };
  }

  const top = rows.findIndex((row, index) => !headings.has(index) && row.kind !== 'comment');
  if (rows[top]?.kind === 'header') return [layout(top)];
  if (grid.labels || top < 0) return [layout(null)];
  // Under lines such as "Class; 3b", a header has to be labels throughout.
  const standsOut = (row: Row, index: number) =>
    rows.slice(0, index).every((each) => filledCells(each).length < filledCells(row).length) ||
    filledCells(row).some((cell) => isHeader([cell]));
  const lower = rows
    .slice(0, 12)
    .findIndex(
      (row, index) =>
        index > top &&
        (headsSections(row.cells) ||
          (filledCells(row).length > 1 && isHeader(row.cells) && standsOut(row, index))),
    );
  const headed = layout(
    lower < 0 || (isHeader(rows[top]?.cells ?? []) && !headsSections(rows[lower]?.cells ?? []))
      ? top
      : lower,
  );
  const [header, none] = headerOdds(rows[headed.header ?? 0]?.cells ?? [], headed.columns);
  const bare = layout(null);
  // A header that is known by its labels vouches for the cut as well.
  const vouched = none < 0.9 && indexes.length > 1 ? 1 / usual : 1;
  return [
    { ...bare, shape: bare.shape * none },
    { ...headed, shape: headed.shape * header * vouched },
  ];
}

/** Every plausible way to give the columns their roles. */
function rolesFor(all: Column[]): Reading['roles'][] {
  const texts = all.filter(
    ({ worth, label }) => worth > 0.5 || label === 'word' || label === 'hint',
  );
  const columns = (
    texts.length > 0
      ? all.filter((each) => texts.includes(each) || (all.length < 4 && each.filled > 0))
      : all
  ).slice(0, FIRST_COLUMNS);
  const sparse = ({ filled, cells, worth }: Column) =>
    worth > 0.5 && cells[0] !== '' && filled < cells.length * 0.5;
  const groups = all
    .filter(
      (each, at) =>
        (each.sorting && each.filled > each.cells.length * 0.8) ||
        each.label === 'group' ||
        (at === 0 && sparse(each)),
    )
    .slice(0, 3);
  const found: Reading['roles'][] = [];
  const add = (...pairs: [Column | undefined, Reading['roles'][number]][]) =>
    found.push(
      Object.fromEntries(pairs.flatMap(([column, role]) => (column ? [[column.index, role]] : []))),
    );

  for (const word of columns)
    for (const group of [...groups.filter((each) => each !== word), undefined])
      for (const hint of [undefined, ...columns.filter((each) => each !== word && each !== group)])
        add([word, 'word'], [hint, 'hint'], [group, 'group']);

  const each = (role: (at: number) => Reading['roles'][number]) =>
    add(...texts.map((column, at): [Column, Reading['roles'][number]] => [column, role(at)]));
  if (texts.length > 1) each(() => 'word');
  if (texts.length > 2) each((at) => (at === 0 ? 'group' : 'word'));
  if (texts.length > 3 && texts.length % 2 === 0) each((at) => (at % 2 === 0 ? 'word' : 'hint'));
  return found;
}

function wordsOf({ columns }: Layout, roles: Reading['roles']): string[][] {
  const cellsAt = (index: number | undefined) =>
    columns.find((column) => column.index === index)?.cells ?? [];
  return listsOf(roles).flatMap(({ word, hints }) =>
    cellsAt(word).flatMap((cell, row) =>
      cell ? [[splitNotes(cell)[0], cellsAt(hints[0])[row] ?? '']] : [],
    ),
  );
}

function textLayouts(prepared: PreparedText, wanted: Cut | undefined): Layout[] {
  const start = prepared.text.length - prepared.text.trimStart().length;
  const head = prepared.text.slice(start, start + SAMPLE_CHARACTERS);
  const lines = head.split('\n');
  const whole = head.length < SAMPLE_CHARACTERS || lines.length === 1;
  const text = (whole ? lines : lines.slice(0, -1)).slice(0, 2 * SAMPLE_ROWS).join('\n');
  const given = wanted ?? (prepared.declared ? { cell: prepared.declared, row: '\n' } : undefined);
  const cuts = given ? [[given, 1] as const] : plausibleCuts(text);
  return cuts.flatMap(([cut, usual]) => {
    const grid = cutText({ ...prepared, text }, cut, new Budget());
    return layoutsOf(grid, grid.overflowed, cut, usual);
  });
}

export interface Guesses {
  best: Guess;
  /** Set where the user should be asked. */
  doubt?: 'close' | 'wasteful';
  /** The next best that gives other words or hints. */
  rival?: Guess;
}

/** Scores every plausible reading of a sample. `cut` is the user's, if she chose one. */
export function guessReading(content: Grid | PreparedText, split: boolean, cut?: Cut): Guesses {
  const layouts =
    'text' in content ? textLayouts(content, cut) : layoutsOf(content, 0, undefined, 1);
  // A header with nothing under it is no list of words.
  const bare = layouts.find(
    ({ header, shape, columns }) =>
      header !== null &&
      shape > 0.9 &&
      columns.length > 1 &&
      columns.every(({ cells, label, name }) => cells.length === 0 && (label ?? isSection(name))),
  );
  const [best, ...others] = (bare ? [bare] : layouts)
    .flatMap((layout) =>
      rolesFor(layout.columns).map((roles) => ({
        layout,
        roles,
        score: scoreOf(layout, roles, split),
      })),
    )
    .sort((a, b) => b.score - a.score);
  if (!best || content.verbatim) {
    const layout = bare ?? layouts.at(-1);
    const reading: Reading = {
      cut: layout?.cut,
      header: layout?.header ?? null,
      roles: { 0: 'word', 1: 'hint' },
    };
    return { best: { reading, score: 1, examples: [] } };
  }

  const taken = new Set(wordsOf(best.layout, best.roles).map(String));
  const rival = others.find(({ layout, roles, score }) => {
    const words = wordsOf(layout, roles);
    const same = words.filter((pair) => taken.has(String(pair)));
    const shared =
      new Set(same.map(String)).size / Math.max(taken.size, new Set(words.map(String)).size);
    // Two cuts that differ on a line or two are one reading.
    return score > 0 && shared < (layout.cut === best.layout.cut ? 1 : 0.7);
  });
  const guessOf = ({ layout, roles, score }: typeof best): Guess => ({
    reading: { cut: layout.cut, header: layout.header, roles },
    score,
    examples: wordsOf(layout, roles)
      .filter(([word], at, all) => word !== all[at - 1]?.[0])
      .slice(0, 3)
      .map((pair) => pair.map((text) => text.slice(0, 60))),
  });
  const close = rival && rival.score >= CLOSE * best.score;
  const wasteful = wasteOf(best.layout, best.roles) > MUCH;
  return {
    best: guessOf(best),
    rival: rival && guessOf(rival),
    doubt: close ? 'close' : wasteful ? 'wasteful' : undefined,
  };
}
