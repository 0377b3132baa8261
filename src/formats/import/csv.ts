import Papa from 'papaparse';

export interface Piece {
  /** Where it starts and ends in the text. */
  offset: number;
  end: number;
  cells: string[];
}

/** After this many stray quotes the rest is taken to have no quoting, which keeps reading linear. */
const MOST_FAULTS = 20;

/** Quizlet's tab-separated text has no quoting, and a `"` in it is an ordinary character. */
export function usesQuoting(text: string): boolean {
  const sample = text.slice(0, 200_000);
  const quoted = [...sample.matchAll(/(?:^|\t)"((?:[^"]|""){0,2000})"(?=\t|$)/gm)].map(
    ([, inner = '']) => inner,
  );
  if (quoted.some((inner) => inner.includes('\n') && inner.includes('\t'))) return false;
  return (
    quoted.some((inner) => /[\t\n",;]/.test(inner)) ||
    quoted.length >= sample.trim().split('\n').length
  );
}

/**
 * Hands over each record. A stray quote would swallow every line after
 * it, so the line that has one is split as it stands and reading goes on below.
 */
export function readRecords(
  text: string,
  delimiter: string,
  quoting: boolean,
  take: (piece: Piece) => void,
): void {
  for (let start = 0, faults = 0; start < text.length; faults += 1) {
    const base = start;
    let faulty = false;
    Papa.parse<string[]>(text.slice(base), {
      delimiter,
      newline: '\n',
      fastMode: !quoting || faults >= MOST_FAULTS,
      step({ data, errors, meta }, parser) {
        faulty = errors.length > 0;
        if (faulty) return parser.abort();
        take({ offset: start, end: base + meta.cursor, cells: data });
        start = base + meta.cursor;
      },
    });
    if (!faulty) return;
    const end = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
    take({ offset: start, end, cells: text.slice(start, end).split(delimiter) });
    start = end + 1;
  }
}
