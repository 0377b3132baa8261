import { suitsLittleOnes } from '../round/little.ts';
import { DIFFICULTIES, type Difficulty, type Rated } from './difficulty.ts';
import { type Level, LEVELS } from './entry.ts';
import type { Card } from './theme.ts';

/** What the index says of a built-in word, so that a word can be chosen before its theme is loaded. */
export interface Traits {
  par: number;
  difficulty: Difficulty;
  level: Level;
  /** A short word has fewer than five letters, a long one more than seven, and a phrase has several words. */
  shape: (typeof SHAPES)[number];
  /** Whether it suits little ones. */
  little: boolean;
}

const SHAPES = ['short', 'middling', 'long', 'phrase'] as const;

function shapeOf(word: string): Traits['shape'] {
  const { length } = word.replace(/\P{L}/gu, '');
  if (word.includes(' ')) return 'phrase';
  return length < 5 ? 'short' : length > 7 ? 'long' : 'middling';
}

export function traitsOf(card: Rated<Card>, language: string): Traits {
  const { par, difficulty, level = 'junior', word } = card;
  return { par, difficulty, level, shape: shapeOf(word), little: suitsLittleOnes(card, language) };
}

/** A text for each trait, with a character for each word. That compresses better than a text for each word. */
export function writeTraits(all: readonly Traits[]): string[] {
  const column = (number: (traits: Traits) => number) =>
    all.map((each) => number(each).toString(36)).join('');
  return [
    column(({ par }) => Math.min(par, 35)),
    column(({ level, difficulty }) => 3 * LEVELS.indexOf(level) + DIFFICULTIES.indexOf(difficulty)),
    column(({ shape, little }) => 2 * SHAPES.indexOf(shape) + Number(little)),
  ];
}

export function readTraits([pars = '', grades = '', shapes = '']: readonly string[]): Traits[] {
  return Array.from(pars, (par, at) => {
    const [grade, shape] = [parseInt(grades.charAt(at), 36), Number(shapes[at])];
    return {
      par: parseInt(par, 36),
      level: LEVELS[Math.floor(grade / 3)] ?? 'junior',
      difficulty: DIFFICULTIES[grade % 3] ?? 'medium',
      shape: SHAPES[shape >> 1] ?? 'middling',
      little: shape % 2 === 1,
    };
  });
}
