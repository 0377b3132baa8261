import { byId, lacking } from '../../../rules/records.ts';
import { marksFor, type Mark } from '../../../rules/round/marking.ts';
import type { Entry } from '../../../rules/words/entry.ts';
import { articleOf, capital } from '../../../rules/words/letters.ts';
import { solvedBy, type Markbook, type Result } from './marks.ts';
import { namesOf, presentIn, type Roster } from './roster.ts';

/** A row of the year's table. */
export interface ChildYear {
  /** The child's, or the result's for a result that has no child. */
  id: string;
  name: string;
  /** `stranger` is for a result that has no child. */
  status: 'present' | 'left' | 'stranger';
  /** One for each book. */
  results: (Result | undefined)[];
}

/** The children against the books. Results that belong to none of them come at the end. */
export function yearOf(roster: Roster, books: readonly Markbook[]): ChildYear[] {
  const blank = (id: string, name: string, status: ChildYear['status']): ChildYear => ({
    id,
    name,
    status,
    results: books.map(() => undefined),
  });
  const present = presentIn(roster);
  const rows = byId(
    [...present, ...lacking(present, roster.children)].map(({ id, name, left }) =>
      blank(id, name, left === undefined ? 'present' : 'left'),
    ),
  );
  for (const [index, book] of books.entries()) {
    const names = namesOf(book, roster);
    for (const [at, result] of book.results.entries()) {
      // A child of another class still has one row.
      const { child } = result;
      const id = child && !rows.get(child)?.results[index] ? child : `${index} ${result.id}`;
      const row = rows.get(id) ?? blank(id, names[at] ?? '', 'stranger');
      rows.set(id, row);
      row.results[index] = result;
    }
  }
  return [...rows.values()];
}

/** As a percentage of the words that the child has handed in. */
export function shareSolved({ results }: ChildYear): number | undefined {
  const sum = (of: (result: Result) => number) =>
    results.reduce((total, result) => total + (result ? of(result) : 0), 0);
  const words = sum(({ outcomes }) => outcomes.length);
  return words > 0 ? Math.round((100 * sum(solvedBy)) / words) : undefined;
}

export interface Trouble {
  entry: Entry;
  /** The latest assignment in which it went wrong. */
  book: Markbook;
  times: number;
  /** What the child wrote for it. */
  written: string[];
}

/** The words that a child got wrong, those that recur first and then the latest. */
export function troublesOf({ results }: ChildYear, books: readonly Markbook[]): Trouble[] {
  const troubles = new Map<string, Trouble>();
  for (const [index, book] of [...books.entries()].reverse())
    for (const [at, entry] of book.theme.words.entries()) {
      const outcome = results[index]?.outcomes[at];
      if (!outcome || outcome.won) continue;
      const key = `${book.theme.language} ${entry.word}`;
      const trouble = troubles.get(key) ?? { entry, book, times: 0, written: [] };
      troubles.set(key, trouble);
      trouble.times += 1;

      if (outcome.written) trouble.written.push(outcome.written);
    }
  return [...troubles.values()].sort((a, b) => b.times - a.times);
}

export interface Slip extends Omit<Mark, 'kind'> {
  kind: 'wrong' | 'missing' | 'extra' | 'capital' | 'swapped' | 'double';
  times: number;
}

/** More mistakes than this in one word are another word, and show no habit. */
const MOST_SLIPS = 3;

/** The mistakes in one answer. Habits that are the same whatever the letter have none. */
function slipsIn(marks: readonly Mark[], language: string): Omit<Slip, 'times'>[] {
  const isSwap = (a?: Mark, b?: Mark) =>
    a?.kind === 'wrong' && a.written === b?.wanted && a.wanted === b.written;
  return marks.flatMap((mark, at) => {
    const { kind, written, wanted } = mark;
    const habit = (name: Slip['kind']) => ({ kind: name, written: '', wanted: '' });
    if (kind === 'right' || isSwap(marks[at - 1], mark)) return [];
    if (isSwap(mark, marks[at + 1])) return habit('swapped');
    if (kind === 'missing' && [-1, 1].some((step) => marks[at + step]?.wanted === wanted))
      return habit('double');
    return capital(written, language) === capital(wanted, language)
      ? habit('capital')
      : { kind, written, wanted };
  });
}

/** The mistakes in single letters that a child has made more than once. */
export function slipsOf(troubles: readonly Trouble[]): Slip[] {
  const slips = new Map<string, Slip>();
  for (const { entry, book, written: answers } of troubles)
    for (const answer of answers) {
      const { language, articles } = book.theme;
      const bare = (text: string) => text.slice(articles ? articleOf(text, language).length : 0);
      const marks = marksFor(bare(answer), bare(entry.word), { language, capitals: true });
      const wrong = slipsIn(marks, language);
      for (const slip of wrong.length > MOST_SLIPS ? [] : wrong) {
        const key = JSON.stringify(slip);
        slips.set(key, { ...slip, times: (slips.get(key)?.times ?? 0) + 1 });
      }
    }
  return [...slips.values()].filter(({ times }) => times > 1).sort((a, b) => b.times - a.times);
}
