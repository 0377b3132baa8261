import type { Random } from '../random.ts';
import type { Presets } from '../words/editing.ts';
import { type Content, contentOf, type Entry, type WordRef } from '../words/entry.ts';
import type { Puzzle, Round } from './round.ts';

/** Where a round's word came from. */
export interface WordSource extends WordRef {
  /** The theme's name at the time. */
  name: string;
  /** Names the choice of theme, language and level under which the word was dealt. */
  choice: string;
}

/** A word from no theme, which leaves no trace in progress or statistics. */
export const NO_SOURCE: WordSource = { theme: '', name: '', wordId: '', choice: '' };

/** A round, and where its word came from. */
export interface DealtRound {
  round: Round;
  source: WordSource;
}

export interface Deal {
  puzzle: Puzzle;
  source: WordSource;
  random: Random;
  /** All the words of its theme. */
  among: readonly Entry[];
  /** The terms of the game that the word is dealt for. */
  terms: Presets;
}

/** A mix has one keyboard for all its themes, so the keys never move and give nothing away. */
export function puzzleOf(
  content: Content,
  theme: Pick<Puzzle, 'language' | 'hintLanguage' | 'variety' | 'articles' | 'keys'>,
  mix: readonly Pick<Puzzle, 'keys'>[] = [theme],
): Puzzle {
  const keys = [...new Set(mix.flatMap((each) => each.keys))];
  const { language, hintLanguage, variety, articles } = theme;
  return {
    ...contentOf(content),
    language,
    hintLanguage,
    ...(variety && { variety }),
    articles,
    keys,
  };
}

/** Changes whenever the words to deal from do. */
export function choiceName(theme: string | null, language: string, level: string): string {
  return `${theme ?? language} ${level}`;
}
/** The theme, folder or language that a choice's name begins with. */
export const chosenIn = (choiceName: string): string => choiceName.replace(/ \w+$/, '');
