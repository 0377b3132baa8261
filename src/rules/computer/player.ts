import type { View } from '../round/view.ts';
import { keysIn } from '../words/letters.ts';
import { fits, GAP, patternOf, shownOf, type Pattern, type Sight } from './pattern.ts';
import { predictorOf, type Model, type Predictor } from './model.ts';

/**
 * The share of a word's letters that must show before the computer recognises the word from its
 * list.
 */
export const STRENGTHS = { strong: 0.3, medium: 0.5, weak: 0.7 };

interface Language {
  language: string;
  articles: boolean;
  keys: string[];
}

/** All that the computer knows before a round. It does not know which word is the answer. */
export interface Knowledge {
  keys: string[];
  predict: Predictor;
  words: Pattern[];
}

export function knowledgeOf(model: Model, words: readonly string[], theme: Language): Knowledge {
  return {
    keys: theme.keys,
    predict: predictorOf(model, theme.keys),
    words: words.map((word) => patternOf(word, theme)),
  };
}

function sightOf({ slots, tiles, language }: View): Sight {
  return {
    shown: slots.map(({ state, text }) =>
      state === 'given' ? GAP : (state === 'found' && keysIn(text, language)[0]) || '',
    ),
    tried: new Set([...tiles.keys()].filter((key) => tiles.get(key) !== 'unused')),
  };
}

function recognise(sight: Sight, { words }: Knowledge, strength: number): Pattern[] {
  const places = sight.shown.filter((key) => key !== GAP);
  const found = places.filter(Boolean).length;
  return found >= places.length * strength ? words.filter((word) => fits(word, sight)) : [];
}

/** For each key, the chance that it fills no blank, going by the neighbours of each. */
function chancesOfMissing({ shown, tried }: Sight, { keys, predict }: Knowledge): number[] {
  const open = keys.map((key) => (tried.has(key) ? 0 : 1));
  const chances = keys.map(() => 1);
  const at = (place: number) => shown[place] ?? GAP;
  for (const [place, key] of shown.entries()) {
    if (key) continue;
    const weights = predict([at(place - 2), at(place - 1), at(place + 1), at(place + 2)]);
    const total = weights.reduce((sum, weight, index) => sum + weight * (open[index] ?? 0), 0);
    weights.forEach(
      (weight, index) => (chances[index] = (chances[index] ?? 1) * (1 - weight / total)),
    );
  }
  return chances;
}

function rank(sight: Sight, knowledge: Knowledge, strength: number): string[] {
  const recognised = recognise(sight, knowledge, strength);
  const missing = chancesOfMissing(sight, knowledge);
  // A chance is at most 1, so it only breaks ties between keys that are in equally many recognised
  // words.
  const score = (key: string, index: number) =>
    recognised.filter((word) => word.includes(key)).length - (missing[index] ?? 1);
  return knowledge.keys
    .flatMap((key, index) => (sight.tried.has(key) ? [] : { key, score: score(key, index) }))
    .sort((a, b) => b.score - a.score)
    .map(({ key }) => key);
}

/** The untried keys, the likeliest first. */
export function likeliestKeys(view: View, knowledge: Knowledge, strength: number): string[] {
  return rank(sightOf(view), knowledge, strength);
}

/** The keys for the blanks, once the computer recognises exactly one word. */
export function solution(view: View, knowledge: Knowledge, strength: number): string[] | undefined {
  const sight = sightOf(view);
  const [word, other] = recognise(sight, knowledge, strength);
  return other ? undefined : word?.filter((_, at) => sight.shown[at] === '');
}

/**
 * The keys that the computer tries, in order, until the word is complete. It sees only the letters
 * found so far.
 */
export function guessesFor(
  word: Pattern,
  knowledge: Knowledge,
  strength: number,
  given: readonly string[] = [],
): string[] {
  const tried = new Set(given);
  // Only words of the same length can fit, and a long list is slow to search at each guess.
  const words = knowledge.words.filter(({ length }) => length === word.length);
  for (;;) {
    const shown = shownOf(word, tried);
    const [key] = shown.includes('')
      ? rank({ shown, tried }, { ...knowledge, words }, strength)
      : [];
    if (key === undefined) return [...tried].slice(given.length);
    tried.add(key);
  }
}
