import type { Random } from '../random.ts';
import type { Puzzle } from './round.ts';

/** Where a round's word came from. */
export interface Source {
  theme: string;
  name: string;
  word: string;
  /** Names the choice of theme, language and level under which the word was dealt. */
  choice: string;
}

/** A word from no theme, which leaves no trace in progress or statistics. */
export const NO_SOURCE: Source = { theme: '', name: '', word: '', choice: '' };

export interface Deal {
  puzzle: Puzzle;
  source: Source;
  random: Random;
}

/** A mix has one keyboard for all its themes, so the keys never move and give nothing away. */
export function puzzleOf(
  { word, hint }: Pick<Puzzle, 'word' | 'hint'>,
  theme: Pick<Puzzle, 'language' | 'articles' | 'keys'>,
  mix: readonly Pick<Puzzle, 'keys'>[] = [theme],
): Puzzle {
  const keys = [...new Set(mix.flatMap((each) => each.keys))];
  return { word, hint, language: theme.language, articles: theme.articles, keys };
}
