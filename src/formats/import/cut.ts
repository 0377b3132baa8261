import { unguard } from '../spreadsheet.ts';
import { MARKER } from './clean.ts';
import { readRecords, usesQuoting, type Piece } from './csv.ts';
import { headsSections, isHeader } from './labels.ts';
import { MAX_CELLS, MAX_COLUMNS, type Budget } from './limits.ts';
import { lineCounter } from './lines.ts';
import {
  CSV_SEPARATORS,
  NUMBERS,
  NUMBERS_PATTERN,
  PAIR,
  PAIR_PATTERN,
  type Cut,
} from './separators.ts';
import { filledCells, ImportError, isBlank, type Grid, type Row } from './source.ts';
import type { PreparedText } from './text.ts';

export interface CutGrid extends Grid {
  /** How many rows had more cells than the others, which were joined to their last. */
  overflowed: number;
}

function splitOnce(text: string, separator: string): string[] {
  // The dash of "1 - dog - barks" belongs to the number.
  const start = (MARKER.exec(text) ?? /^\s*/.exec(text))?.[0].length ?? 0;
  const found = separator === PAIR ? PAIR_PATTERN.exec(text.slice(start))?.[0] : separator;
  const at = found ? text.indexOf(found, start) : -1;
  return !found || at < 0 ? [text] : [text.slice(0, at), text.slice(at + found.length)];
}

function cardEnds({ cell, row }: Cut): string {
  if (row === NUMBERS) return `${NUMBERS_PATTERN.source}|\n`;
  const end = row.replace(/[^\w\s]/g, '\\$&');
  // A bare list may also start with "Title:", wrap onto further lines and end in a full stop.
  return cell === '' && row !== '\n'
    ? `(?<!^#.{0,200})(?:${end}|(?<=:) )|\n|(?<=[a-zß]{3})\\.$`
    : end;
}

function readCards(text: string, cut: Cut, take: (piece: Piece) => void): void {
  let offset = 0;
  function read(end: number): void {
    const card = text.slice(offset, end);
    // One word in quotes on a line is a CSV file of one column.
    const quoted = cut.cell === '' ? /^"((?:[^"]|""){0,500})"$/.exec(card.trim())?.[1] : undefined;
    const cells = quoted === undefined ? splitOnce(card, cut.cell) : [quoted.replaceAll('""', '"')];
    take({ offset: offset + card.length - card.trimStart().length, end, cells });
  }
  for (const match of text.matchAll(new RegExp(cardEnds(cut), 'gm'))) {
    read(match.index);
    offset = match.index + match[0].length;
  }
  read(text.length);
}

/** A separator inside the last cell, which its writer did not quote, must not cut that short. */
function joinOverflow(rows: Row[], separator: string): number {
  const sample = rows.slice(0, 500).filter((row) => !row.kind && row.cells.length > 1);
  const widths = sample.map(({ cells }) => cells.length);
  const count = (width: number) => widths.filter((each) => each === width).length;
  const [usual = 2] = [...new Set(widths)].sort((a, b) => count(b) - count(a) || a - b);
  const top = sample[0]?.cells ?? [];
  const width = isHeader(top) || headsSections(top) ? Math.max(top.length, 2) : usual;
  let overflowed = 0;
  for (const { cells } of rows) {
    const end = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    if (end <= width) continue;
    overflowed += 1;
    cells[width - 1] = cells
      .splice(width - 1)
      .slice(0, end - width + 1)
      .join(separator);
  }
  return overflowed;
}

const isRule = (cells: string[]): boolean =>
  cells.every((cell) => /^\s*(:?-{2,}:?|:-+:?|={3,}|\*{3,})?\s*$/.test(cell));

/** Cuts a text into rows and cells. */
export function cutText(prepared: PreparedText, cut: Cut, budget: Budget): CutGrid {
  const { anki, declared, verbatim } = prepared;
  const { cell } = cut;
  const tabular =
    cut.row === '\n' && (CSV_SEPARATORS.includes(cell) || cell === declared) && cell !== '"';
  // People put a space between a separator and the quote that follows it; CSV does not.
  const text =
    tabular && !verbatim
      ? prepared.text.replace(
          /(^|[\t;,|])[ \u00a0]{1,20}(?="[^"\n]{1,500}"[ \u00a0]*(?:[\t;,|]|$))/gm,
          '$1',
        )
      : prepared.text;
  const lineAt = lineCounter(text);
  const rows: Row[] = [];

  function take({ offset, end, cells }: Piece): void {
    const line = lineAt(offset);
    const above = rows.at(-1);
    if (
      text[offset] === '#' &&
      !verbatim &&
      (anki || (/^#+\s/.test(cells[0] ?? '') && !(cells.length > 1 && isHeader(cells))))
    ) {
      const heading = text.slice(offset, end).trim();
      budget.add(rows, {
        line,
        cells: [heading.replace(/^#+\s*|[\t;,]{1,300}$/g, '')],
        kind: anki ? 'comment' : 'heading',
      });
    } else if (!verbatim && isRule(cells) && !cells.every(isBlank)) {
      // In Markdown it underlines a table's header or a heading.
      if (above?.line === line - 1 && cells.length > 1) above.kind = 'header';
      else if (
        above?.line === line - 1 &&
        filledCells(above).length === 1 &&
        (rows.at(-2)?.line ?? -1) < line - 2
      )
        above.kind = 'heading';
    } else budget.add(rows, { line, cells: cells.map(unguard) });
  }

  if (tabular) {
    // Before a row of millions of cells is made.
    for (let at = 0, count = 0; (at = text.indexOf(cell, at) + 1) > 0; count += 1)
      if (count > MAX_CELLS) throw new ImportError('too-many-cells');
    readRecords(text, cell, anki || cell !== '\t' || usesQuoting(text), take);
  } else readCards(text, cut, take);
  const overflowed = tabular && !anki && cell !== '\t' ? joinOverflow(rows, cell) : 0;
  const labels = prepared.columns?.split(cell) ?? (anki ? [] : undefined);
  const { deckColumn = -1 } = prepared;
  if (labels && deckColumn >= 0 && deckColumn < MAX_COLUMNS) labels[deckColumn] = 'Deck';
  return { rows, labels, technical: prepared.technical, html: prepared.html, verbatim, overflowed };
}
