import rude from 'virtual:rude-words';
import { hashOf } from '../../rules/hash.ts';
import { gridWords, notPlaced } from '../../rules/paper/cells.ts';
import { crossword, type Crossword } from '../../rules/paper/crossword.ts';
import { wordSearch, type WordSearch } from '../../rules/paper/word-search.ts';
import { lacking } from '../../rules/records.ts';
import { toGuess } from '../../rules/round/round.ts';
import { shuffled, someOf } from '../../rules/shuffle.ts';
import { hasHint } from '../../rules/words/entry.ts';
import { hintOrSentence } from '../../rules/words/sentence.ts';
import type { Card, Pack } from '../../rules/words/theme.ts';

export const KINDS = ['gaps', 'search', 'crossword', 'copying', 'slips'] as const;

/** All that decides a worksheet, so that the same choice prints the same pages next week. */
export interface Choice {
  kind: (typeof KINDS)[number];
  count: number;
  hard: boolean;
  /** Counts from 1, and is printed on the sheet and its key. */
  edition: number;
}

export interface Worksheet {
  seed: number;
  /** The words that are on it. */
  cards: Card[];
  leftOut: Card[];
  noClue: Card[];
  search?: WordSearch;
  crossword?: Crossword;
}

export const listed = (cards: readonly Card[]): string => cards.map(({ word }) => word).join(', ');

/** In characters, by which the styles choose a size of type. */
export const longestOf = (cards: readonly Card[]): number =>
  Math.max(...cards.map(({ word }) => word.length));

export function makeWorksheet(
  { theme, cards: all, keys }: Pack,
  { kind, count, hard, edition }: Choice,
): Worksheet {
  const seed = hashOf(`${edition} ${theme.id}`);
  const drawn = someOf(all, count, seed).map((card) =>
    kind === 'copying' || kind === 'slips'
      ? { ...card, hint: hintOrSentence(card, theme.language) }
      : toGuess(card, theme.language),
  );
  const sheet = { seed, cards: drawn, leftOut: [], noClue: [] };
  // "The Hague" keeps its article unless the theme gives articles.
  const inGrid = (cards: Card[]) => gridWords(cards, theme.language, theme.articles);
  const without = (leftOut: Card[], from: Card[]) => ({
    leftOut,
    cards: from.filter((card) => !leftOut.includes(card)),
  });

  if (kind === 'search') {
    const search = wordSearch(inGrid(drawn), { hard, rude, alphabet: keys }, seed);
    return { ...sheet, ...without(notPlaced(drawn, search.placed), drawn), search };
  }
  if (kind === 'crossword') {
    let clued = drawn.filter(hasHint);
    let made = crossword(inGrid(clued), seed);
    // In a longer list, short words stand in for those that did not fit.
    const stuck = notPlaced(clued, made.placed);
    const spares =
      stuck.length > 0
        ? lacking(drawn, all)
            .filter(hasHint)
            .sort((a, b) => a.word.length - b.word.length)
        : [];
    if (spares.length > 0) {
      clued = clued.map((card) => toGuess(spares[stuck.indexOf(card)] ?? card, theme.language));
      made = crossword(inGrid(clued), seed);
    }
    const noClue = drawn.filter((card) => !hasHint(card));
    return { ...sheet, ...without(notPlaced(clued, made.placed), clued), noClue, crossword: made };
  }
  return edition > 1 || kind === 'gaps' ? { ...sheet, cards: shuffled(drawn, seed) } : sheet;
}
