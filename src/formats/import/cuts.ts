import { startsLower } from './headings.ts';
import { isSection } from './labels.ts';
import {
  ALTERNATING,
  CSV_SEPARATORS,
  GAP,
  GAP_PATTERN,
  NUMBERS,
  NUMBERS_PATTERN,
  PAIR,
  PAIR_PATTERN,
  type Cut,
} from './separators.ts';
import { hasLetter, meanOf, shareOf } from './source.ts';

/** A separator, and how usual it is for a list that looks like this one, from 0 to 1. */
type Offer = [separator: string, usual: number];

/** Runs of signs that someone may have chosen as a separator. Sentence marks are none. */
function runsIn(line: string): string[] {
  return line.match(/[^\p{L}\p{M}\p{N}\s.'’"„“”()[\]?!&]+/gu) ?? [];
}

const isOwnChoice = (run: string): boolean => !/^([,;|:=–—→]|[-=]>|\*+|_+|<\/?|>)$/.test(run);

/** The commonest of the signs that are no separator as a rule. */
function ownChoices(lines: string[]): string[] {
  const counts = new Map<string, number>();
  for (const run of lines.flatMap(runsIn).filter(isOwnChoice))
    counts.set(run, (counts.get(run) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= Math.max(2, lines.length * 0.6))
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3)
    .map(([run]) => run);
}

/** Whether runs of tabs or spaces part most lines, into as many cells. */
function linesUp(lines: string[]): boolean {
  const widths = lines.map((line) => line.trim().split(GAP_PATTERN).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 1;
  const padded = lines.some((line) => /\S(\t\t| {2}| \t)\s*\S/.test(line));
  // The last column may be shorter, but in a table with empty cells the rows differ at random.
  const ragged = shareOf(widths, (width) => width > 1 && width !== usual);
  return padded && usual > 1 && (ragged === 0 || !lines.some((line) => line.includes('\t')));
}

/** Whether short lines take turns with lines that explain. */
function alternates(lines: string[]): boolean {
  const lengths = lines
    .filter((line) => !isSection(line))
    .map((line) => line.trim().split(' ').length);
  const fits = (length: number, at: number) =>
    at % 2 === 0 ? length <= 3 : length > Math.max(2, lengths[at - 1] ?? 0);
  return lengths.length > 3 && lengths.filter(fits).length >= 0.85 * lengths.length;
}

function cellSeparators(lines: string[]): Offer[] {
  const having = (sign: string) => lines.filter((line) => line.includes(sign));
  // A comma with a space after it is more often part of a phrase.
  const prose = shareOf(having(','), (line) => /^[^,]*, [^"]/.test(line));
  const offers: Offer[] = CSV_SEPARATORS.filter((sign) => having(sign).length > 0).map((sign) => [
    sign,
    sign === ',' ? 1 - 0.3 * prose : 1,
  ]);
  if (lines.some((line) => PAIR_PATTERN.test(line))) offers.push([PAIR, 1]);
  if (linesUp(lines)) offers.push([GAP, 0.97]);
  if (shareOf(lines, (line) => /^\S+ [\d.,]+$/.test(line)) > 0.8) offers.push([' ', 0.9]);
  for (const run of ownChoices(lines)) {
    const spaced = having(` ${run} `).length > having(run).length / 2;
    // A hyphen or slash without spaces is part of a word, unless every line has just one.
    const once = lines.length > 2 && lines.every((line) => line.split(run).length === 2);
    if (!spaced || run !== '-')
      offers.push([
        run,
        /^[-/]$/.test(run) && !spaced ? (once ? (run === '/' ? 0.82 : 0.95) : 0.65) : 0.95,
      ]);
  }
  return [['', 1], ...offers];
}

/** Whether every line has as many words, and none starts as a sentence does. */
function isGridOfWords(lines: string[]): boolean {
  const counts = lines.map((line) => line.trim().split(/ +/).length);
  return (
    lines.length > 1 &&
    counts.every((count) => count > 3 && count === counts[0]) &&
    lines.every(startsLower)
  );
}

/** Whether it is a list in the order of the alphabet, copied from a page with several columns. */
function isPrintedList(lines: string[]): boolean {
  const rows = lines
    .map((line) => line.trim().toLowerCase().split(' '))
    .filter(({ length }) => length > 1);
  const rises = (column: number) =>
    shareOf([...rows.keys()], (at) => (rows[at]?.[column] ?? '') > (rows[at - 1]?.[column] ?? ''));
  const all = rows.filter((row) => !/\d/.test(row.join())).flat();
  const runsOn =
    all.length > Math.max(9, 2 * lines.length) &&
    shareOf([...all.keys()], (at) => (all[at] ?? '') > (all[at - 1] ?? '')) > 0.9;
  return (
    runsOn ||
    (rows.length > 4 && rows.length > 0.7 * lines.length && rises(0) > 0.85 && rises(1) > 0.85)
  );
}

/** Words in a row with a sign between them, perhaps wrapped over several lines. */
function listSeparators(lines: string[]): Offer[] {
  const listing = lines.filter((line) => !/:\s*$/.test(line));
  return [',', ';', '\t', ' ']
    .filter((sign) => listing.some((line) => line.trim().includes(sign)))
    .map((sign) => {
      if (sign === ' ' && isPrintedList(lines)) return [sign, 1];
      if (sign === ' ')
        return [sign, isGridOfWords(lines) ? 0.72 : lines.length === 1 ? 0.55 : 0.4];
      const items = meanOf(listing, (line) => line.split(sign).filter(hasLetter).length);
      const spaced = shareOf(listing, (line) => !new RegExp(`${sign}\\S`).test(line));
      if (listing.length === 1)
        return [sign, items > 2 || !lines.join().includes(':') ? 0.95 : 0.5];
      return [sign, items > 2.4 || listing.every(isSection) ? 0.6 + 0.33 * spaced : 0.5];
    });
}

/** Every plausible way to cut a text, with how usual it is. */
export function plausibleCuts(sample: string): [Cut, usual: number][] {
  const lines = sample.split('\n').filter(hasLetter);
  const cells = cellSeparators(lines);
  const rows: Offer[] = [['\n', 1]];
  if (shareOf(lines, (line) => NUMBERS_PATTERN.test(line)) >= 0.3) rows.push([NUMBERS, 0.97]);
  // Quizlet writes all its cards on one line if asked to.
  if (lines.length === 1)
    for (const run of [';', ',', '|', ...ownChoices(lines)]) rows.push([run, 0.95]);

  const repeats = (cell: string) => sample.split(cell === PAIR ? PAIR_PATTERN : cell).length > 2;

  const blocks = sample.trim().split(/\n\n+/);
  const twoLined =
    blocks.length > 2 && shareOf(blocks, (block) => block.split('\n').length === 2) > 0.8;
  return [
    ...rows.flatMap(([row, usual]) =>
      cells
        .filter(
          ([cell]) =>
            row === '\n' ||
            row === NUMBERS ||
            (cell !== '' && cell !== row && sample.includes(row) && repeats(cell)),
        )
        .map(([cell, also]): [Cut, number] => [{ cell, row }, usual * also]),
    ),
    ...listSeparators(lines).map(([row, usual]): [Cut, number] => [{ cell: '', row }, usual]),
    ...(!twoLined && alternates(lines) ? [[ALTERNATING, 0.97] satisfies [Cut, number]] : []),
    ...(twoLined ? [[{ cell: '\n', row: '\n\n' }, 0.94] satisfies [Cut, number]] : []),
  ];
}
