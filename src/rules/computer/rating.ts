import { profileOf } from '../../languages/index.ts';
import type { Difficulty, Rated } from '../words/difficulty.ts';
import type { Level } from '../words/entry.ts';
import type { Card, Pack } from '../words/theme.ts';
import { GAP } from './pattern.ts';
import { modelOf, type Model } from './model.ts';
import { type Pattern } from './pattern.ts';
import { guessesFor, knowledgeOf, STRENGTHS } from './player.ts';

/** The highest par of an easy word, and that of a medium one. */
type Bounds = [easy: number, medium: number];

function usualBounds(language: string): Bounds {
  const { hardPar = 5 } = profileOf(language);
  return [Math.min(2, hardPar - 2), hardPar - 1];
}
const LONGEST_EASY = 8;

/** By the word's level first, and by its par within that. A word without a level goes by its par alone. */
function difficultyOf(
  word: Pattern,
  par: number,
  level: Level | undefined,
  [easy, medium]: Bounds,
): Difficulty {
  const keys = word.slice(word.findIndex((key) => key !== GAP));
  const isEasyUpTo = (most: number) =>
    par <= most && keys.length <= LONGEST_EASY && !keys.includes(GAP);
  if (level === 'young') return isEasyUpTo(medium) ? 'easy' : 'medium';
  if (level === 'adult') return par >= easy ? 'hard' : 'medium';
  if (level === 'rare' || (!level && par > medium)) return 'hard';
  return isEasyUpTo(easy) ? 'easy' : 'medium';
}

function thirdsOf(pars: readonly number[]): Bounds {
  const sorted = pars.toSorted((a, b) => a - b);
  const third = (count: number) => sorted[Math.ceil((count * sorted.length) / 3) - 1] ?? 0;
  return [third(1), third(2)];
}

/**
 * Rates each card by letting the medium computer player guess it. Without a language `model`, a
 * model is built from the theme itself. The pars are then too low for the usual bounds, so the
 * words are split into thirds.
 */
export function rate({ theme, keys, cards }: Pack, model?: Model): Rated<Card>[] {
  const spellings = cards.map(({ word }) => word);
  const knowledge = knowledgeOf(model ?? modelOf(spellings, theme.language), spellings, {
    ...theme,
    keys,
  });
  const pars = knowledge.words.map(
    (word) =>
      guessesFor(word, knowledge, STRENGTHS.medium).filter((key) => !word.includes(key)).length,
  );
  const bounds = model ? usualBounds(theme.language) : thirdsOf(pars);
  return cards.map((card, index) => {
    const [word = [], par = 0] = [knowledge.words[index], pars[index]];
    return { ...card, par, difficulty: difficultyOf(word, par, card.level, bounds) };
  });
}
