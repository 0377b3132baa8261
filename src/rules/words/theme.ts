import { alphabetFor, isBoundless, spareKeys, withCompanions } from './alphabet.ts';

import { contentOf, type Entry, sortingOf, spellingOf } from './entry.ts';
import { playableHint } from './giveaway.ts';
import { articleOf, characters, keysIn } from './letters.ts';
import { isPicture } from './picture.ts';
import type { Scene } from './scenes.ts';

const MAX_WORD = 80;
export const MAX_HINT = 300;
export const MAX_WORDS = 100_000;
export const MAX_KEYS = 50;

export interface Theme {
  /** Kept when the theme is renamed. */
  id: string;
  name: string;
  language: string;
  /** Set if the hints are in another language, for example because they are translations. */
  hintLanguage?: string;
  icon: string;
  scene?: Scene;
  /** Whether it is part of "all themes". */
  mix: boolean;
  /** Whether a leading article shows from the start. */
  articles: boolean;
  words: Entry[];
}

export type Refusal = 'no-letters' | 'too-long' | 'hint-too-long' | 'too-many-keys' | 'repeat';

/** An entry as it is played. */
export type Card = Entry;

export interface Review {
  keys: string[];
  /** Why an entry is not played, by its id. All other entries can be solved with `keys`. */
  refused: Map<string, Refusal>;
}

/** A theme made ready for play. */
export interface Pack extends Review {
  theme: Theme;
  cards: Card[];
}

/** What the picker and the deck know of a theme without loading it. */
export interface Summary extends Omit<Theme, 'words'> {
  keys: string[];
  /** The number of its cards. */
  size: number;
}

function longerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > limit * 8 || characters(text).length > limit);
}

/**
 * Finds a theme's keys and the entries that cannot be played. The editor runs this on long lists
 * after every change, so it does little work for a valid word.
 */
export function review({ language, articles, words }: Theme): Review {
  const needs = (word: string) =>
    keysIn(articles ? word.slice(articleOf(word, language).length) : word, language);
  const initials = words
    .slice(0, 1000)
    .flatMap(({ word }) => needs(word.slice(0, MAX_WORD)).slice(0, 1));
  const keys = new Set(alphabetFor(initials, language));
  // Case counts, because "Essen" and "essen" are two words.
  const seen = new Set<string>();

  function admit(word: string, { hint, sentence = '' }: Entry): Refusal | undefined {
    if (longerThan(word, MAX_WORD)) return 'too-long';
    const needed = needs(word);
    if (needed.length === 0) return 'no-letters';
    if (seen.has(word)) return 'repeat';
    seen.add(word);
    if (longerThan(hint, MAX_HINT) || longerThan(sentence, MAX_HINT)) return 'hint-too-long';

    if (needed.every((key) => keys.has(key))) return undefined;
    const lacking = needed.filter((key) => !keys.has(key));
    const added = new Set(lacking.flatMap((key) => withCompanions(key, language)));
    if (keys.size + added.size > MAX_KEYS || lacking.some(isBoundless)) return 'too-many-keys';
    for (const key of added) keys.add(key);
    return undefined;
  }

  const refused = new Map<string, Refusal>();
  for (const entry of words) {
    const refusal = admit(spellingOf(entry), entry);
    if (refusal) refused.set(entry.id, refusal);
  }
  return { keys: [...keys, ...spareKeys(keys, language)].slice(0, MAX_KEYS), refused };
}

export function packOf(theme: Theme): Pack {
  const { language, words } = theme;
  const { keys, refused } = review(theme);
  const cards = words
    .filter(({ id }) => !refused.has(id))
    .map((entry) => {
      const word = spellingOf(entry);
      const hint = playableHint(word, entry.hint, language);
      const picture = isPicture(entry.picture) ? entry.picture : undefined;
      return { id: entry.id, ...contentOf({ ...entry, word, hint, picture }), ...sortingOf(entry) };
    });
  return { theme, keys, refused, cards };
}

/** The entries that are played, as they were written. A card's hint has its word blanked out. */
export function writtenEntries({ theme, refused }: Pack): Entry[] {
  return theme.words.filter(({ id }) => !refused.has(id));
}

export function summaryOf({ theme, keys, cards }: Pack): Summary {
  const { id, name, language, hintLanguage, icon, scene, mix, articles } = theme;
  return { id, name, language, hintLanguage, icon, scene, mix, articles, keys, size: cards.length };
}
