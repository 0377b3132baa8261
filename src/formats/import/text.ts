import { isOwnCsv, unguard } from '../spreadsheet.ts';
import { readRecords, usesQuoting, type Piece } from './csv.ts';
import { isHeader } from './labels.ts';
import { lineCounter } from './lines.ts';
import {
  CSV_SEPARATORS,
  guessSeparators,
  MARKER,
  NUMBERS,
  NUMBERS_PATTERN,
  PAIR,
  PAIR_PATTERN,
  type Separators,
} from './separators.ts';
import { ImportError, isBlank, MAX_ROWS, type Row, type Table } from './source.ts';

const DIRECTIVE =
  /^(?:"?sep=(?<sep>.)"?|#(?<key>separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(?<value>.*))/i;

const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** Excel's `sep=` and Anki's `#` headers, and the text with empty lines in their place. */
function takeDirectives(text: string): [Map<string, string>, string] {
  const directives = new Map<string, string>();
  const [head = ''] = /^(?:(?:#.*|"?sep=.*|[ \t]*)(?:\n|$)){1,50}/i.exec(text) ?? [];
  const rest = head.replace(/^.+$/gm, (line) => {
    const { sep, key, value = '' } = DIRECTIVE.exec(line)?.groups ?? {};
    if (sep) directives.set('sep', sep);
    if (key) directives.set(key.toLowerCase(), value);
    return sep || key ? '' : line;
  });
  return [directives, rest + text.slice(head.length)];
}

function splitOnce(text: string, separator: string): string[] {
  // The dash of "1 - dog - barks" belongs to the number.
  const start = (MARKER.exec(text) ?? /^\s*/.exec(text))?.[0].length ?? 0;
  const found = separator === PAIR ? PAIR_PATTERN.exec(text.slice(start))?.[0] : separator;
  const at = found ? text.indexOf(found, start) : -1;
  if (!found || at < 0) return [text];
  const hint = text.slice(at + found.length);
  return [text.slice(0, at), found.endsWith('(') ? hint.trimEnd().replace(/\)$/, '') : hint];
}

function cardEnds({ cell, row }: Separators): string {
  if (row === NUMBERS) return `${NUMBERS_PATTERN.source}|\n`;
  const end = row.replace(/[^\w\s]/g, '\\$&');
  // A bare list may also start with "Title:", wrap onto further lines and end in a full stop.
  return cell === '' && row !== '\n' ? `${end}|\n|(?<=:) |(?<=[a-zß]{3})\\.\n?$` : end;
}

function readCards(text: string, separators: Separators, take: (piece: Piece) => boolean): void {
  const { cell } = separators;
  const ends = new RegExp(`${cardEnds(separators)}|$`, 'g');
  let offset = 0;
  for (const match of text.matchAll(ends)) {
    const card = text.slice(offset, match.index);
    const indent = card.length - card.trimStart().length;
    // One word in quotes on a line is a CSV file of one column.
    const quoted = cell === '' ? /^\s*"((?:[^"]|""){0,500})"\s*$/.exec(card)?.[1] : undefined;
    const cells = quoted === undefined ? splitOnce(card, cell) : [quoted.replaceAll('""', '"')];
    if (!take({ offset: offset + indent, cells })) return;
    offset = match.index + match[0].length;
  }
}

/** Cuts a text into rows and cells, with the separators given or else guessed. */
export function splitText(
  whole: string,
  marked: boolean,
  chosen: Partial<Separators>,
): [Table, Separators] {
  const [directives, body] = takeDirectives(whole);
  const anki = [...directives.keys()].some((key) => key !== 'sep');
  const named = directives.get('separator');
  const declared =
    directives.get('sep') ?? ANKI_SEPARATORS.get(named?.trim().toLowerCase() ?? '') ?? named?.[0];
  const verbatim = marked && isOwnCsv(body);
  const stated = verbatim ? /[;,]/.exec(body)?.[0] : declared;
  const guess = stated ? { cell: stated, row: '\n' } : guessSeparators(body);
  const separators = {
    cell: chosen.cell ?? (guess.cell === chosen.row ? '' : guess.cell),
    row: chosen.row || (guess.row === chosen.cell ? '\n' : guess.row),
  };
  const { cell } = separators;
  const tabular =
    separators.row === '\n' && (CSV_SEPARATORS.includes(cell) || cell === declared) && cell !== '"';

  // People put a space between a separator and the quote that follows it; CSV does not.
  const text =
    tabular && !verbatim
      ? body.replace(/(^|[\t;,|])[ \u00a0]{1,20}(?="[^"\n]{1,500}"[ \u00a0]*(?:[\t;,|]|$))/gm, '$1')
      : body;
  const lineAt = lineCounter(text);
  const rows: Row[] = [];
  function take({ offset, cells }: Piece): boolean {
    if (cells.every(isBlank)) return true;
    const comment =
      text[offset] === '#' && (anki || (!isHeader(cells) && /^#+(\s|$)/.test(cells[0] ?? '')));
    rows.push({
      line: lineAt(offset),
      cells: cells.map(unguard),
      role: comment ? 'comment' : undefined,
    });
    return rows.length <= MAX_ROWS;
  }

  if (tabular) readRecords(text, cell, anki || cell !== '\t' || usesQuoting(text), take);
  else readCards(text, separators, take);
  if (rows.length > MAX_ROWS) throw new ImportError('too-many-words');

  const hidden = [...directives]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, number]) => parseInt(number) - 1);
  const labels = directives.get('columns')?.split(cell) ?? (anki ? [] : undefined);
  const html = /^true/i.test(directives.get('html') ?? '');
  const theme = { name: directives.get('deck')?.trim() };
  return [{ name: '', rows, labels, hidden, separator: cell, html, verbatim, theme }, separators];
}
