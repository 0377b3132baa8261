import { marksFor, type Mark } from '../../../rules/round/marking.ts';
import type { Entry } from '../../../rules/words/entry.ts';
import { articleOf, capital } from '../../../rules/words/letters.ts';
import type { Theme } from '../../../rules/words/theme.ts';
import { namesOf, solvedBy, type Markbook, type Pupil } from './marks.ts';
import { ownersOf, type Roster } from './roster.ts';

export interface Child {
  name: string;
  /** Whether the name is on the class's list. */
  listed: boolean;
  /** One for each book. */
  results: (Pupil | undefined)[];
}

/** The children against the books, with whoever handed in under another name at the end. */
export function childrenOf(roster: Roster, books: readonly Markbook[]): Child[] {
  const blank = (name: string, listed: boolean): Child => ({
    name,
    listed,
    results: books.map(() => undefined),
  });
  const children = new Map(roster.pupils.map((name) => [name, blank(name, true)]));
  for (const [index, book] of books.entries()) {
    const [owners, names] = [ownersOf(book, roster), namesOf(book)];
    for (const [at, pupil] of book.pupils.entries()) {
      const name = owners[at] ?? names[at] ?? '';
      // A stranger's row is apart even from a listed child's of the same name.
      const key = owners[at] ?? `\n${name}`;
      const child = children.get(key) ?? blank(name, false);
      children.set(key, child);
      child.results[index] = pupil;
    }
  }
  return [...children.values()];
}

/** As a percentage of the words that the child has handed in. */
export function shareSolved({ results }: Child): number | undefined {
  const sum = (of: (result: Pupil) => number) =>
    results.reduce((total, result) => total + (result ? of(result) : 0), 0);
  const words = sum(({ outcomes }) => outcomes.length);
  return words > 0 ? Math.round((100 * sum(solvedBy)) / words) : undefined;
}

export interface Trouble {
  entry: Entry;
  theme: Theme;
  times: number;
  /** What the child wrote for it. */
  written: string[];
  /** Whether it was ever to be written. */
  writing: boolean;
}

/** The words that a child got wrong or only just, those that recur first and then the latest. */
export function troublesOf({ results }: Child, books: readonly Markbook[]): Trouble[] {
  const troubles = new Map<string, Trouble>();
  for (const [index, { theme, limit, writing = false }] of [...books.entries()].reverse())
    for (const [at, entry] of theme.words.entries()) {
      const outcome = results[index]?.outcomes[at];
      if (!outcome || (outcome.won && 2 * outcome.misses <= limit)) continue;
      const key = `${theme.language} ${entry.word}`;
      const trouble = troubles.get(key) ?? { entry, theme, times: 0, written: [], writing };
      troubles.set(key, trouble);
      trouble.times += 1;
      trouble.writing ||= writing;
      if (outcome.written) trouble.written.push(outcome.written);
    }
  return [...troubles.values()].sort((a, b) => b.times - a.times);
}

export interface Slip extends Omit<Mark, 'kind'> {
  kind: 'wrong' | 'missing' | 'extra' | 'capital';
  times: number;
}

/** More mistakes than this in one word are another word, and show no habit. */
const MOST_SLIPS = 3;

/** The mistakes in single letters that a child has made more than once. */
export function slipsOf(troubles: readonly Trouble[]): Slip[] {
  const slips = new Map<string, Slip>();
  for (const {
    entry,
    theme: { language, articles },
    written: answers,
  } of troubles)
    for (const answer of answers) {
      const bare = (text: string) => text.slice(articles ? articleOf(text, language).length : 0);
      const marks = marksFor(bare(answer), bare(entry.word), { language, capitals: true });
      const wrong = marks.flatMap(({ kind, ...letters }) =>
        kind === 'right' ? [] : { kind, ...letters },
      );
      for (const mark of wrong.length > MOST_SLIPS ? [] : wrong) {
        const ofCase = capital(mark.written, language) === capital(mark.wanted, language);
        const slip = ofCase ? ({ kind: 'capital', written: '', wanted: '' } as const) : mark;
        const key = JSON.stringify(slip);
        slips.set(key, { ...slip, times: (slips.get(key)?.times ?? 0) + 1 });
      }
    }
  return [...slips.values()].filter(({ times }) => times > 1).sort((a, b) => b.times - a.times);
}
