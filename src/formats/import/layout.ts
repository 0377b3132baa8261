import { givesAway } from '../../rules/words/giveaway.ts';
import { tidy, withoutMarkup, withoutPlural } from './clean.ts';
import { isHeader, roleOf, SECTION } from './labels.ts';
import { MARKER, PAIR } from './separators.ts';
import { isBlank, shareOf, type Row, type Table } from './source.ts';

const SAMPLE = 200;
const MOST_COLUMNS = 100;

const filled = (row: Row): string[] => row.cells.filter((cell) => !isBlank(cell));

/** Whether the row at the top is a heading rather than the first word. */
function isTitle([row, ...below]: Row[]): boolean {
  if (!row || below.length === 0) return false;
  const [first = ''] = filled(row).map(tidy);
  if (
    SECTION.test(first) ||
    (filled(row).length === 2 && /^(Thema|Titel|Topic|Title)$/.test(first))
  )
    return true;
  if (filled(row).length > 1) return false;
  const text = tidy(filled(row).join(''));
  const words = text.split(' ').length;
  if (text.endsWith(':')) return true;
  const marked = (each: Row) => MARKER.test(each.cells.join(' '));
  if (marked(row)) return false;
  if (shareOf(below, marked) > 0.7) return true;
  const apart =
    (below[0]?.line ?? 0) > row.line + 1 && (below[1]?.line ?? 0) - (below[0]?.line ?? 0) <= 1;
  if (shareOf(below, (each) => filled(each).length > 1) > 0.8)
    return apart || words > 2 || /\d/.test(text);
  const plain = shareOf(below, (each) => tidy(each.cells.join('')).split(' ').length < words) > 0.8;
  return plain && (apart || / \d/.test(text));
}

export interface Top {
  titles: Row[];
  header: Row | undefined;
  body: Row[];
}

/** Splits off what stands above the words. `wanted` overrules the guess whether there is a header. */
export function findTop(table: Table, wanted: boolean | undefined): Top {
  const rows = table.rows.filter((row) => !row.role);
  if (table.labels && !wanted) return { titles: [], header: undefined, body: rows };
  const headerAt = rows.slice(0, 12).findIndex((row, index) => {
    if (!isHeader(row.cells)) return false;
    const roles = row.cells.map(roleOf);
    // Further down, "Frage, question" is just a word, unless only headings come before it.
    const headings = rows
      .slice(0, index)
      .every((above) => filled(above).length < filled(row).length);
    const apart = (rows[index - 1]?.line ?? 0) < row.line - 1;
    return (
      headings ||
      (roles.includes('word') && (apart || (roles.includes('hint') && roles[0] !== 'hint')))
    );
  });
  let start = Math.max(headerAt, 0);
  if (headerAt < 0) while (start < 3 && isTitle(rows.slice(start, start + SAMPLE))) start += 1;
  const header = (wanted ?? headerAt >= 0) ? rows[start] : undefined;
  return { titles: rows.slice(0, start), header, body: rows.slice(header ? start + 1 : start) };
}

export interface Column {
  index: number;
  label: string;
  /** Its first cells, cleaned, to judge it by and to show. */
  sample: string[];
}

/** The columns that hold anything. */
export function columnsOf(table: Table, { header, body }: Top): Column[] {
  const used = new Set<number>();
  for (const { cells } of body) {
    cells.forEach((cell, index) => {
      if (index < MOST_COLUMNS && !used.has(index) && !isBlank(cell)) used.add(index);
    });
  }
  const labels = header?.cells ?? table.labels ?? [];
  const offered = [...used].filter((index) => !table.hidden?.includes(index)).sort((a, b) => a - b);
  return offered.map((index) => ({
    index,
    label: tidy(labels[index] ?? ''),
    sample: body
      .slice(0, SAMPLE)
      .map(({ cells }) => withoutMarkup(tidy(cells[index] ?? ''), table.html ?? false)),
  }));
}

/** Whether a column holds text worth playing, and not ids, counts, dates or one label throughout. */
function holdsText({ label, sample }: Column, least: number): boolean {
  const cells = sample.filter(Boolean);
  const constant = cells.length > 3 && new Set(cells).size <= Math.max(1, cells.length / 10);
  const wordy = (cell: string) =>
    /\p{L}/u.test(cell) && !/^(\S*\d\S*|\p{L}+ ?\d+|\p{L}\)|der|die|das)$/u.test(cell);
  const enough = cells.length >= sample.length * least;
  return roleOf(label) !== 'other' && enough && !constant && shareOf(cells, wordy) >= 0.5;
}

function meanLength({ sample }: Column): number {
  return sample.join('').length / (sample.filter(Boolean).length || 1);
}

/** Flash cards often put a long question before a short answer. */
function isQuestion(first: Column, second: Column): boolean {
  const phrases = ({ sample }: Column) =>
    shareOf(sample, (cell) => withoutPlural(cell).replace(MARKER, '').split(' ').length > 2);
  if (phrases(first) > 0.5 && phrases(second) === 0) return true;
  return meanLength(first) > 24 && meanLength(second) < meanLength(first) * 0.7;
}

export function guessWordColumn(table: Table, columns: Column[]): number {
  const labelled = columns.find(({ label }) => roleOf(label) === 'word');
  if (labelled) return labelled.index;
  const [first = columns[0], second] = columns.filter(
    (column) => roleOf(column.label) !== 'hint' && holdsText(column, 0.5),
  );
  const swap = table.separator !== PAIR && first && second && isQuestion(first, second);
  return (swap ? second : first)?.index ?? 0;
}

export function guessHintColumn(
  table: Table,
  columns: Column[],
  word: number,
  language: string,
): number | null {
  if (table.verbatim) return 1 - word;
  const words = columns.find(({ index }) => index === word)?.sample ?? [];
  // To the right first, since several lessons may stand side by side.
  const others = [
    ...columns.filter(({ index }) => index > word),
    ...columns.filter(({ index }) => index < word),
  ];
  const example = ({ sample }: Column) =>
    shareOf([...sample.entries()], ([at, hint]) =>
      givesAway(withoutPlural(words[at] ?? ''), hint, language),
    ) > 0.3;
  const texts = others.filter((column) => roleOf(column.label) !== 'word' && holdsText(column, 0));
  const unlabelled = columns.length === 2 && others[0]?.label === '' && others[0].index > word;
  const best =
    others.find(({ label }) => roleOf(label) === 'hint') ??
    texts.find((column) => !example(column)) ??
    texts[0] ??
    (unlabelled && others[0]?.sample.some((cell) => /[^\d.,:/% -]/.test(cell))
      ? others[0]
      : undefined);
  return best?.index ?? null;
}
