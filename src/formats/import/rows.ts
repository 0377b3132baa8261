import type { Content } from '../../rules/words/entry.ts';
import type { Refusal } from '../../rules/words/theme.ts';
import { firstAlternative, tidy, withoutMarkup, withoutPlural } from './clean.ts';
import { SECTION } from './labels.ts';
import type { Top } from './layout.ts';
import { MARKER, PAIR } from './separators.ts';
import { isBlank, shareOf, type Row, type Table } from './source.ts';

export type Remark = Refusal | 'title' | 'header' | 'comment' | 'no-word' | 'loose' | 'garbled';

/** One row of the file, and what became of it. */
export interface Reading extends Content {
  id?: string;
  line: number;
  taken: boolean;
  /** Why it is not taken, or what to look at although it is. */
  remark?: Remark;
  /** What it said before it was cleaned, if that differs. */
  was?: string;
}

export interface Recipe {
  word: number;
  hint: number | null;
  clean: boolean;
  firstAlternative: boolean;
}

export function leftOut({ line, cells }: Row, remark: Remark): Reading {
  const word = tidy(
    cells
      .filter((cell) => !isBlank(cell))
      .join(' | ')
      .slice(0, 200),
  );
  return { line, word, hint: '', taken: false, remark };
}

/** The number of cells that most rows have. */
function usualWidth(rows: Row[]): number {
  const widths = rows.slice(0, 500).map(({ cells }) => cells.length);
  const count = (width: number) => widths.filter((each) => each === width).length;
  return [...new Set(widths)].sort((a, b) => count(b) - count(a) || a - b)[0] ?? 1;
}

/** Makes the function that reads one row below the header. */
export function rowReader(
  table: Table,
  { header, body }: Top,
  recipe: Recipe,
): (row: Row) => Reading {
  const { separator, html = false, verbatim } = table;
  const width = header?.cells.length ?? usualWidth(body);
  const heading = header?.cells.map(tidy).join();
  // "1. Mai" is a date where it stands alone, and an item where most lines are numbered.
  const listed =
    shareOf(body.slice(0, 500), ({ cells }) => MARKER.test(cells[recipe.word] ?? '')) > 0.5;
  // In Quizlet's text a line without the separator may be the rest of the definition above it.
  const mayRunOn = !header && width > 1 && separator !== undefined && separator !== PAIR;

  function hintOf(cells: string[]): string {
    if (recipe.hint === null) return '';
    // A separator inside the last cell, which its writer did not quote, must not cut it short.
    const overflows = separator && recipe.hint === Math.max(width - 1, 1) && cells.length > width;
    if (!overflows) return cells[recipe.hint] ?? '';
    return cells
      .slice(recipe.hint, cells.findLastIndex((cell) => !isBlank(cell)) + 1)
      .join(separator);
  }

  return (row) => {
    const { id, line, cells } = row;
    const neat = verbatim ? (cell: string) => cell : tidy;
    const given = { word: neat(cells[recipe.word] ?? ''), hint: neat(hintOf(cells)) };
    let { word, hint } = given;
    if (recipe.clean) {
      word = withoutPlural(
        withoutMarkup(listed ? tidy(cells[recipe.word]?.replace(MARKER, '') ?? '') : word, html),
      );
      hint = withoutMarkup(hint, html);
    }
    if (recipe.firstAlternative) word = firstAlternative(word);

    if (!verbatim) {
      if (word === '') return leftOut(row, 'no-word');
      if (SECTION.test(word) || (word.endsWith(':') && hint === '')) return leftOut(row, 'title');
      if (heading && cells.length === width && cells.map(tidy).join() === heading)
        return leftOut(row, 'header');
      if ((word + hint).includes('\ufffd')) return leftOut(row, 'garbled');
    }
    const loose = mayRunOn && cells.length === 1;
    if (loose && word.split(' ').length > 2) return leftOut(row, 'loose');
    const changed = word !== given.word || hint !== given.hint;
    const was = changed
      ? [given.word, given.hint].filter(Boolean).join(' | ').slice(0, 200)
      : undefined;
    // Fields that are not needed are left off, which makes 50,000 of these much lighter to send.
    return {
      line,
      word,
      hint,
      taken: true,
      ...(id && { id }),
      ...(loose && { remark: 'loose' }),
      ...(was && { was }),
    };
  };
}
