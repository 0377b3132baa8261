import { builtInLanguage } from '../../../languages/index.ts';
import type { Day } from '../../../rules/days.ts';
import { puzzleOf } from '../../../rules/round/deal.ts';
import type { Puzzle } from '../../../rules/round/round.ts';
import { fullKeyboard } from '../../../rules/words/alphabet.ts';
import type { Content } from '../../../rules/words/entry.ts';
import { articleOf } from '../../../rules/words/letters.ts';
import { searchable } from '../../../rules/words/search.ts';

export const WORDS = 5;

/** What the words have in common: "Things with …" and "keys". */
export interface Link {
  frame: string;
  /** The key word, and then the other answers that are right. */
  keys: string[];
}

export interface DailyPuzzle {
  /** With a link, its key word comes last. */
  words: Puzzle[];
  /** None on a day that was played as a single word. */
  link?: Link;
}

export const puzzleFrom = (content: Content, language: string): Puzzle =>
  puzzleOf(content, {
    language,
    variety: builtInLanguage(language).locale,
    articles: false,
    keys: fullKeyboard(language),
  });

/** A line has the frame, the right answers with slashes between them, and the words, all between tabs. */
export function readPuzzle(line: string, language: string): Required<DailyPuzzle> {
  const [frame = '', answers = '', ...words] = line.split('\t');
  const keys = answers.split('/');
  return {
    link: { frame, keys },
    words: [...words, ...keys.slice(0, 1)].map((word) => puzzleFrom({ word, hint: '' }, language)),
  };
}

/** The puzzles are fixed for ever. They begin on a Monday, and day 0 was a Thursday. */
export const puzzleOn = <T>(puzzles: readonly T[], day: Day): T | undefined =>
  puzzles.at((day + 3) % puzzles.length);

/** Whether a typed text names the link. Case, accents, an article and the frame's own words make no difference. */
export function isNameOf({ frame, keys }: Link, typed: string, language: string): boolean {
  const framing = searchable(frame).split(' ');
  function core(text: string): string {
    const words = searchable(text)
      .split(' ')
      .filter((word) => !framing.includes(word));
    const rest = words.join(' ');
    // On a keyboard without umlauts they are typed with an e.
    return rest.slice(articleOf(rest, language).length).replace(/([aou])e| /g, '$1');
  }
  const bare = (text: string) => core(text.trim().slice(articleOf(text.trim(), language).length));
  return keys.some(
    (key) =>
      searchable(key) === searchable(typed) || (bare(key) !== '' && bare(key) === bare(typed)),
  );
}
