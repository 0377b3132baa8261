import { tidy } from '../clean.ts';
import { startsUpper } from '../headings.ts';
import { isSection } from '../labels.ts';
import type { Block } from '../outline.ts';
import { isPair, MARKER } from '../separators.ts';
import { hasLetter, shareOf } from '../source.ts';

// Turns text that has only its place on a page into headings, lines and tables.

export interface Piece {
  text: string;
  left: number;
  right: number;
  /** The baselines of its first and its last line, counted from the top of the page. */
  top: number;
  bottom: number;
  /** The height of its type. All distances below are multiples of that. */
  size: number;
}

/** A line's cells, from left to right. */
type Line = [Piece, ...Piece[]];

const SPACE = 0.12;
const CELL_GAP = 0.8;
/** The lines of one paragraph are at most this far apart. */
const LEADING = 1.75;
const LARGER = 1.15;
const PAGE_NUMBER = /^[-– ]*(\p{L}{1,6}\.? )?\d+ ?(\/ ?\d+|\p{L}{2,3} \d+)?[-– ]*$/u;

const wordsIn = (text: string): number => text.split(' ').length;
const isMarker = ({ text }: Piece): boolean =>
  !hasLetter(text.replace(/^[a-z]\)$/, '')) && MARKER.test(`${text} x`);
const overlap = (a: Span, b: Span): boolean => a.left < b.right && b.left < a.right;
type Span = Pick<Piece, 'left' | 'right'>;

const joined = (a: Piece, b: Piece, between: string): Piece => ({
  ...a,
  text: a.text + between + b.text,
  right: b.right,
  bottom: b.bottom,
});

function linesOf(pieces: readonly Piece[]): Line[] {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.top - b.top)) {
    const row = rows.at(-1);
    if (row?.[0] && piece.top - row[0].top < 0.4 * piece.size) row.push(piece);
    else rows.push([piece]);
  }
  return rows.flatMap((row) => {
    const cells: Piece[] = [];
    for (const piece of row.sort((a, b) => a.left - b.left)) {
      const last = cells.at(-1);
      const gap = last ? (piece.left - last.right) / piece.size : Infinity;
      if (last && (gap < CELL_GAP || isMarker(last)))
        cells[cells.length - 1] = joined(last, piece, gap > SPACE ? ' ' : '');
      else cells.push(piece);
    }
    // Lines to write on are no text.
    const [first, ...others] = cells
      .filter(({ text }) => /[^\s_.…]/.test(text))
      .map((cell) => ({ ...cell, text: tidy(cell.text) }));
    return first ? [[first, ...others] satisfies Line] : [];
  });
}

/** Without page numbers and page headings. A title or a table's head that every page repeats stays on the first. */
function withoutRepeats(pages: Line[][], usual: number): Line[][] {
  const keyOf = (line: Line) =>
    `${Math.round(line[0].top)} ${line
      .map(({ text }) => text)
      .join()
      .replace(/\b(page|seite|p[aá]gina) \d+/i, '')}`;
  const edges = pages.map(
    (lines) => new Set([...lines.slice(0, 3), ...lines.slice(-2)].map(keyOf)),
  );
  return pages.map((lines, page) =>
    lines.filter((line, at) => {
      const { text, size } = line[0];
      const isWeek = /^(week|woche|semaine|semana|settimana)/i.test(text);
      if (at === lines.length - 1 && line.length === 1 && PAGE_NUMBER.test(text)) return isWeek;
      const key = keyOf(line);
      const sharing = edges.filter((each) => each.has(key));
      // A word or a week's name may well come again.
      if (sharing.length < 2 || isSection(text) || (line.length === 1 && wordsIn(text) === 1))
        return true;
      return (
        sharing[0] === edges[page] &&
        at < 3 &&
        (line.length > 1 || size > LARGER * usual || isPair(text))
      );
    }),
  );
}

/** Joins each line that only goes on because the one above it was full. A line level with one of `starts` never does. */
function unwrapped(column: readonly Piece[], starts: readonly Piece[] = []): Piece[] {
  const edge = Math.max(...column.map(({ right }) => right));
  const paragraphs: Piece[] = [];
  for (const piece of column) {
    const last = paragraphs.at(-1);
    const [word = ''] = piece.text.split(' ');
    const room = ((piece.right - piece.left) * (word.length + 2)) / piece.text.length;
    const startsEntry =
      MARKER.test(piece.text) ||
      isPair(piece.text) ||
      starts.some(({ top }) => Math.abs(top - piece.top) < 1);
    const wraps =
      last &&
      wordsIn(last.text) > 3 &&
      last.right + room > edge &&
      piece.top - last.bottom < LEADING * piece.size;
    if (
      wraps &&
      !startsEntry &&
      !(/[.!?]$/.test(last.text) && (startsUpper(word) || piece.left < last.left + 1))
    )
      paragraphs[paragraphs.length - 1] = joined(
        last,
        piece,
        /\p{L}-$/u.test(last.text) ? '' : ' ',
      );
    else paragraphs.push(piece);
  }
  return paragraphs;
}

/** The columns with a line added, or nothing if one of its cells lies across two of them. */
function widened(columns: readonly Span[], line: Line): Span[] | undefined {
  let all = [...columns];
  for (const cell of line) {
    const [hit = cell, other] = all.filter((column) => overlap(column, cell));
    if (other) return undefined;
    all = [
      ...all.filter((column) => column !== hit),
      { left: Math.min(hit.left, cell.left), right: Math.max(hit.right, cell.right) },
    ];
  }
  return all.sort((a, b) => a.left - b.left);
}

/** A table's rows, or the lines of columns that are read one after another. */
function tableOf(lines: Line[], spans: Span[]): (Piece | string[])[] {
  const all = spans.map((span) => lines.flat().filter((cell) => overlap(span, cell)));
  // In "look, cover, write" the days have a heading and nothing under it.
  const isEmpty = (column: Piece[]) =>
    lines.length > 3 && column.every((cell) => lines[0]?.includes(cell));
  const filled = all.filter((column) => !isEmpty(column));
  const columns =
    filled.length === 1
      ? filled.map((column) => column.filter((cell) => !lines[0]?.includes(cell)))
      : filled;
  const flows = (column: Piece[]) =>
    shareOf(unwrapped(column), ({ text }) => MARKER.test(text) || isPair(text)) > 0.6;
  if (columns.length === 1 || columns.every(flows))
    return columns.flatMap((column) => unwrapped(column));

  const [words = []] = columns.map((column) => unwrapped(column));
  const cells = columns.flatMap((column, at) =>
    (at === 0 ? words : unwrapped(column, words)).map((cell) => ({ ...cell, at })),
  );
  const rows: { bottom: number; cells: string[] }[] = [];
  for (const { top, bottom, size, text, at } of cells.sort((a, b) => a.top - b.top)) {
    const last = rows.at(-1);
    const row =
      last && top < last.bottom + 0.8 * size ? last : { bottom, cells: columns.map(() => '') };
    if (row !== last) rows.push(row);
    row.bottom = Math.max(row.bottom, bottom);
    row.cells[at] = `${row.cells[at]} ${text}`.trim();
  }
  return rows.map((row) => row.cells);
}

export function outlineOfPages(pages: readonly Piece[][]): Block[] {
  const sizes = pages
    .flat()
    .map(({ size }) => size)
    .sort((a, b) => a - b);
  const usual = sizes[sizes.length >> 1] ?? 0;
  const isLarge = (line: Line) => line.length === 1 && line[0].size > LARGER * usual;
  const blocks: Block[] = [];
  let line = 0;

  function add(entry: Piece | string[]): void {
    line += 1;
    if (Array.isArray(entry)) blocks.push({ kind: 'row', line, cells: entry });
    else if (isLarge([entry]))
      blocks.push({ kind: 'heading', line, level: -Math.round(entry.size), text: entry.text });
    else blocks.push({ kind: 'item', line, text: entry.text, depth: 0 });
  }

  for (const lines of withoutRepeats(pages.map(linesOf), usual))
    for (let at = 0, first; (first = lines[at]);) {
      // A run of lines goes on as a table, or as plain text, for as long as it can.
      let [end, spans] = [at + 1, widened([], first) ?? []];
      for (let next; (next = lines[end]) && !isLarge(next) && !isLarge(first); end += 1) {
        const [{ text, left }] = next;
        const isRemark =
          next.length === 1 &&
          left <= first[0].left + 1 &&
          wordsIn(text) > 2 &&
          /^\p{Lu}.*[.!]$/u.test(text) &&
          !isPair(text);
        const wider = (first.length > 1 ? !isRemark : next.length === 1)
          ? widened(spans, next)
          : undefined;
        if (!wider) break;
        spans = wider;
      }
      const run = lines.slice(at, end);
      (first.length > 1 ? tableOf(run, spans) : unwrapped(run.flat())).forEach(add);
      at = end;
    }
  return blocks;
}
