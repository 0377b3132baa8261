import { unguard } from '../spreadsheet.ts';
import { readRecords, usesQuoting, type Piece } from './csv.ts';
import { headsSections, isHeader, isSection } from './labels.ts';
import { MAX_CELLS, MAX_COLUMNS, type Budget } from './limits.ts';
import { lineCounter } from './lines.ts';
import {
  CSV_SEPARATORS,
  type Cut,
  GAP,
  GAP_PATTERN,
  MARKER,
  NUMBERS,
  NUMBERS_PATTERN,
  PAIR,
  PAIR_PATTERN,
} from './separators.ts';
import { ImportError, isBlank, type Grid, type Mark, type Row } from './source.ts';
import type { PreparedText } from './text.ts';

export function splitCard(text: string, separator: string): string[] {
  if (separator === GAP)
    return text
      .trim()
      .replace(/^(\d+[.)]|[-•])\s+/, '$1 ')
      .split(GAP_PATTERN);
  // The dash of "1 - dog - barks" belongs to the number.
  const start = (MARKER.exec(text) ?? /^\s*/.exec(text))?.[0].length ?? 0;
  const found = separator === PAIR ? PAIR_PATTERN.exec(text.slice(start))?.[0] : separator;
  const at = found ? text.indexOf(found, start) : -1;
  return !found || at < 0 ? [text] : [text.slice(0, at), text.slice(at + found.length)];
}

function cardEnds({ cell, row }: Cut): string {
  if (row === NUMBERS) return `${NUMBERS_PATTERN.source}|\n`;
  // Among words with spaces between them, a line with a number is a title or a page's foot.
  const end =
    row === ' ' && cell === ''
      ? '(?<!\\d [^\\n]{0,40}|\\d) (?![^\\n]{0,40}\\d(?: |$))'
      : row.replace(/[^\w\s]/g, '\\$&');
  if (cell !== '' || row === '\n') return end;
  // A bare list may also start with "Title:", wrap onto further lines, and stand among sentences, with an "and" before its last word.
  const and = '(?:and|und|et|y|e)';
  const stop =
    row === ' '
      ? '(?<=[a-zß]{3})\\.$'
      : `(?<=(?:^|[,;:] ?| ${and} )[^\\s,]{2,40}[a-zß])\\.(?: |$)|(?<=, [^\\s,]{1,4} [^\\s,]{2,40}[a-zß])\\.$|(?<=[.!?]) (?=[A-Z])`;
  return `${end}|(?<=:) |\n|${stop}|(?<=, [^\\s,]{1,40}) ${and} (?=[^\\s,]{1,40}\\.)`;
}

function readCards(text: string, cut: Cut, take: (piece: Piece) => void): void {
  let offset = 0;
  function read(end: number): void {
    const card = text.slice(offset, end);
    // One word in quotes on a line is a CSV file of one column.
    const quoted = cut.cell === '' ? /^"((?:[^"]|""){0,500})"$/.exec(card.trim())?.[1] : undefined;
    const cells = quoted === undefined ? splitCard(card, cut.cell) : [quoted.replaceAll('""', '"')];
    take({ offset: offset + card.length - card.trimStart().length, end, cells });
  }
  for (const match of text.matchAll(new RegExp(cardEnds(cut), 'gm'))) {
    read(match.index);
    offset = match.index + match[0].length;
  }
  read(text.length);
}

/** A separator inside the last cell, which its writer did not quote, must not cut that short. */
function joinOverflow(rows: Row[], separator: string): void {
  const sample = rows.slice(0, 500).filter((row) => !row.kind && row.cells.length > 1);
  const widths = sample.map(({ cells }) => cells.length);
  const count = (width: number) => widths.filter((each) => each === width).length;
  const [usual = 2] = [...new Set(widths)].sort((a, b) => count(b) - count(a) || a - b);
  const top = sample[0]?.cells ?? [];
  const width = isHeader(top) || headsSections(top) ? Math.max(top.length, 2) : usual;

  for (const { cells } of rows) {
    const end = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    if (end <= width) continue;

    cells[width - 1] = cells
      .splice(width - 1)
      .slice(0, end - width + 1)
      .join(separator);
  }
}

/** Takes every second line as the hint of the one before it. */
function pairLines(rows: readonly Row[]): Row[] {
  const paired: Row[] = [];
  let open: Row | undefined;
  for (const row of rows) {
    const heads = row.kind ?? isSection(row.cells.join());
    if (open && !heads) open.cells = [...open.cells, ...row.cells];
    else paired.push(row);
    open = open || heads ? undefined : row;
  }
  return paired;
}

/** Puts what the document's structure says among the rows of its text. */
function withMarks(cut: Row[], marks: readonly Mark[], budget: Budget): Row[] {
  const byLine = new Map(marks.map((mark) => [mark.line, mark]));
  const rows = cut.map((row, at): Row => {
    const { listed, hint } = byLine.get(row.line) ?? {};
    if (!hint || cut[at + 1]?.line === row.line) return { ...row, listed };
    const last = Math.max(1, row.cells.length - 1);
    const own = row.cells[last]?.trim();
    return { ...row, cells: [...row.cells.slice(0, last), own ? `${own}; ${hint}` : hint], listed };
  });
  const lines = new Set(cut.map(({ line }) => line));
  for (const { hint, ...mark } of marks) {
    // A hint stays in sight even if the line above it held no word.
    const cells = mark.cells ?? (hint && !lines.has(mark.line) ? ['', hint] : undefined);
    if (cells) budget.add(rows, { ...mark, cells });
  }
  return rows.sort((a, b) => a.line - b.line);
}

/** Cuts a text into rows and cells. */
export function cutText(prepared: PreparedText, cut: Cut, budget: Budget): Grid {
  const { anki, declared, verbatim, marks } = prepared;
  const { cell } = cut;
  const alternating = cell === cut.row;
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
    if (anki && text[offset] === '#') {
      const comment = text
        .slice(offset, end)
        .trim()
        .replace(/^#+\s*|[\t;,]{1,300}$/g, '');
      budget.add(rows, { line, cells: [comment], kind: 'comment' });
    } else budget.add(rows, { line, cells: cells.map(unguard) });
  }

  if (tabular) {
    // Before a row of millions of cells is made.
    for (let at = 0, count = 0; (at = text.indexOf(cell, at) + 1) > 0; count += 1)
      if (count > MAX_CELLS) throw new ImportError('too-many-cells');
    readRecords(text, cell, anki || cell !== '\t' || usesQuoting(text), take);
  } else readCards(text, alternating ? { ...cut, cell: '' } : cut, take);
  if (tabular && !anki && cell !== '\t') joinOverflow(rows, cell);
  const labels = prepared.columns?.split(cell) ?? (anki ? [] : undefined);
  const { deckColumn = -1 } = prepared;
  if (labels && deckColumn >= 0 && deckColumn < MAX_COLUMNS) labels[deckColumn] = 'Deck';
  const all = marks ? withMarks(rows, marks, budget) : rows;
  return {
    rows: alternating ? pairLines(all) : all,
    labels,
    technical: prepared.technical,
    html: prepared.html,
    verbatim,
  };
}
