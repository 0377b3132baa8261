import { PLURAL_IN_LINE } from './clean.ts';
import { isHeader } from './labels.ts';
import { shareOf } from './source.ts';

/** Stands for whichever of ` - `, `:`, `=` or an arrow comes first in a line. */
export const PAIR = '- : =';
export const PAIR_PATTERN = /\s[-–—]\s|[-=]>|→|=|:(?![\d/])/;

/** These make a table with quoting. Any other separator splits a line once, into word and hint. */
export const CSV_SEPARATORS = ['\t', ';', ',', '|'];

/** A number, bullet or tick box in front of a list item. */
export const MARKER =
  /^\s*(?:\(?\d{1,6}[.)]{1,2}(?!\d)\s*|\d{1,4}\s+(?:[-–]\s+)?|\(?[a-z]\)\s+|[-–*+]\s+|o\t|[•◦▪‣·●○■□☐✓\uf0b7]\s*)(?=\S)/;

/** Stands for "before every item's number", where a line has several. */
export const NUMBERS = '1. 2.';
export const NUMBERS_PATTERN = /(?<=[^\s\d])[,;]?[ \t]{1,40}(?=\d{1,3}[.)] )/;

/** Tried only where nothing else parts the lines: columns set with spaces, and `word (hint)`. */
const LAST_RESORTS: [string, RegExp][] = [
  ['  ', /\S {2,}\S/],
  [' (', /\S \(.*\)\s*$/],
];

export interface Separators {
  /** Between word and hint; empty if there is only the word. */
  cell: string;
  /** Between one word and the next. */
  row: string;
}

const SAMPLE = 200;

/** Runs of signs that someone may have chosen as a separator. Sentence marks are none. */
function runsIn(line: string): string[] {
  return line.match(/\t|[^\p{L}\p{M}\p{N}\s.'’"„“”()[\]?!&]+/gu) ?? [];
}

/** How well a separator explains the lines; nothing speaks for it at 0 or below. */
function score(lines: string[], separator: string): number {
  const split = lines.map((line) => line.split(separator === PAIR ? PAIR_PATTERN : separator));
  const parted = split.filter((cells) => cells.length > 1);
  if (parted.length === 0) return 0;
  if (
    parted.slice(0, 5).some((cells) => isHeader(cells) && cells.every((cell) => cell.length < 25))
  ) {
    if (parted.length > lines.length / 3) return 3 + separator.length / 100;
  }
  const spread = parted.length / lines.length;
  if (separator === '\t') return spread > 0.2 ? 2 : spread;
  const steady = shareOf(parted, (cells) => cells.length === parted.at(-1)?.length);
  // Of two that are on every line, the one nearer the start ends the word.
  const early = shareOf(parted, ([first = '']) => !/[,;:=|]\s*\p{L}|\s[-–—]\s/u.test(first));
  const spaced = shareOf(parted, ([, second = '']) => second.startsWith(' '));
  // A comma with a space after it is more often part of a phrase.
  const prose = separator === ',' ? 0.45 * spaced : 0;
  const own = separator === PAIR ? 0 : (separator.length - 1) / 10;
  return spread * (1 + 0.2 * steady + 0.4 * early + own) - prose * 1.5;
}

function guessCell(lines: string[]): string {
  const everywhere = [...new Set(lines.slice(0, 3).flatMap(runsIn))].filter(
    (run) =>
      lines.length > 1 &&
      !/[<>]$/.test(run.replace(/^[-=<>]*>>?$/, '')) &&
      shareOf(lines, (line) => runsIn(line).includes(run)) > 0.8 &&
      // A hyphen or slash inside every word is no separator, unless whole phrases follow it.
      (!/^[-/]$/.test(run) ||
        lines.some((line) => new RegExp(` ${run} |\\p{L}${run}\\p{L}+ `, 'u').test(line))),
  );
  const unusual = everywhere.filter((run) => !/^([:=–—→<]|[-=]>|<\/)$/.test(run));
  const candidates = [...new Set([...CSV_SEPARATORS, PAIR, ...unusual])];
  const scores = candidates.map((separator) => score(lines, separator));
  const best = Math.max(...scores);
  if (best > 0) return candidates[scores.indexOf(best)] ?? '';
  return (
    LAST_RESORTS.find(([, sign]) => shareOf(lines, (line) => sign.test(line)) > 0.8)?.[0] ?? ''
  );
}

/** Cards on one line, as in `Hund,bellt;Katze,miaut`: two separators that take turns. */
function guessCards(line: string): Separators | undefined {
  const [cell, ...others] = [...new Set(runsIn(line))].filter(
    (run) => run !== '-' || line.includes(' - '),
  );
  const fits = (row: string, most: number) => {
    const cards = line.split(row).filter((card) => card.trim() !== '');
    // The last one may have been cut off with the sample.
    const whole = cards.length > 20 ? cards.slice(0, -1) : cards;
    const counts = whole.map((card) => runsIn(card).filter((run) => run === cell).length);
    return whole.length > 1 && counts.every((count) => count >= 1 && count <= most);
  };
  const row = others.find((each) => fits(each, 1)) ?? others.find((each) => fits(each, Infinity));
  return cell && row ? { cell: /^[-–—:=]$/.test(cell) ? PAIR : cell, row } : undefined;
}

/** Words in a row with commas or semicolons between them, perhaps wrapped over several lines. */
function guessList(lines: string[]): string | undefined {
  return [';', ','].find((row) => {
    const split = lines.map((line) => line.replace(/^[^,;]*:/, '').split(row));
    const listed = split.filter((items) => items.length > 1);
    const items = listed.flat();
    if (listed.length === 0 || listed.some(isHeader)) return false;
    if (lines.some((line) => /\t|\s[-–—=]\s/.test(line))) return false;
    if (lines.length === 1 && items.length > 2) return true;
    if (shareOf(items, (item) => /^\s*(\D\S*( \S+)?)?\s*$/.test(item)) < 0.75) return false;
    if (listed.length === 1) return lines.length === 1 || (lines.length < 4 && items.length > 2);
    const spaced = listed.every((each) => each.slice(1).every((item) => /^( |$)/.test(item)));
    return spaced && items.length / listed.length > 2.4;
  });
}

export function guessSeparators(text: string): Separators {
  const lines = text
    .trimStart()
    .slice(0, 60_000)
    .replace(/(^|[\t;,|]) *"(?:[^"]|""){0,2000}" *(?=$|[\t;,|])/gm, '$1x')
    .split('\n')
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith('# '))
    .slice(0, SAMPLE)
    .map((line) =>
      line
        .slice(0, 2000)
        .replace(MARKER, '')
        .replace(/&#?\w+;|\[sound:|\*\*|:\s*$/g, '')
        .replace(PLURAL_IN_LINE, ''),
    );
  const [only, second] = lines;
  if (only === undefined) return { cell: '', row: '\n' };
  const numbered = /^\s*1[.)] /m.test(text.slice(0, 500));
  if (numbered && shareOf(lines, (line) => NUMBERS_PATTERN.test(line)) >= 0.5) {
    const items = lines.flatMap((line) => line.split(NUMBERS_PATTERN));
    return { cell: guessCell(items.map((item) => item.replace(MARKER, ''))), row: NUMBERS };
  }
  const cards = second === undefined && guessCards(only);
  if (cards) return cards;
  const row = guessList(lines);
  return row ? { cell: '', row } : { cell: guessCell(lines), row: '\n' };
}
