import { alphabetFor, isBoundless, withCompanions } from './alphabet.ts';
import { levelOf } from './difficulty.ts';
import { characters, keysOf, placesOf } from './letters.ts';
import type { Level, LevelCounts } from './levels.ts';

export const MAX_WORD = 80;
export const MAX_HINT = 300;
export const MAX_KEYS = 50;

export interface Entry {
  /** Unique in its theme, and kept when the spelling is corrected. */
  id: string;
  word: string;
  /** Empty where there is none. */
  hint: string;
}

export interface Theme {
  /** Kept when the theme is renamed. */
  id: string;
  name: string;
  language: string;
  icon: string;
  /** Whether it is part of "all themes". */
  mix: boolean;
  /** Whether a leading article stands from the start. */
  articles: boolean;
  words: Entry[];
}

export type Refusal = 'no-letters' | 'too-long' | 'hint-too-long' | 'too-many-keys' | 'repeat';

export interface Card extends Entry {
  level: Level;
}

/** A theme made ready for play. Every card can be won with the keys. */
export interface Pack {
  theme: Theme;
  keys: string[];
  cards: Card[];
  /** Why each other entry is not played, by its id. */
  refused: Map<string, Refusal>;
}

/** What the picker and the deck know of a theme without loading it. */
export interface Summary extends Omit<Theme, 'words'> {
  keys: string[];
  counts: LevelCounts;
}

function longerThan(text: string, limit: number): boolean {
  return text.length > limit && characters(text).length > limit;
}

export function packOf(theme: Theme): Pack {
  const { language, articles, words } = theme;
  const needs = words.map(({ word }) => keysOf(placesOf(word, language, articles)));
  const initials = needs.flatMap((needed) => needed.slice(0, 1));
  const keys = new Set(alphabetFor(initials, language));
  const seen = new Set<string>();

  function admit({ word, hint }: Entry, needed: string[]): Refusal | undefined {
    if (needed.length === 0) return 'no-letters';
    if (longerThan(word, MAX_WORD)) return 'too-long';
    if (longerThan(hint, MAX_HINT)) return 'hint-too-long';
    // Case counts, because "Essen" and "essen" are two words.
    const spelling = word.normalize('NFC').trim();
    if (seen.has(spelling)) return 'repeat';
    const lacking = needed.filter((key) => !keys.has(key));
    const added = new Set(lacking.flatMap((key) => withCompanions(key, language)));
    if (keys.size + added.size > MAX_KEYS || lacking.some(isBoundless)) return 'too-many-keys';
    for (const key of added) keys.add(key);
    seen.add(spelling);
    return undefined;
  }

  const cards: Card[] = [];
  const refused = new Map<string, Refusal>();
  words.forEach((entry, index) => {
    const needed = needs[index] ?? [];
    const refusal = admit(entry, needed);
    if (refusal) refused.set(entry.id, refusal);
    else cards.push({ ...entry, level: levelOf(needed, language) });
  });
  return { theme, keys: [...keys], cards, refused };
}

export function summaryOf({ theme, keys, cards }: Pack): Summary {
  const { id, name, language, icon, mix, articles } = theme;
  const counts = { easy: 0, medium: 0, hard: 0 };
  for (const { level } of cards) counts[level] += 1;
  return { id, name, language, icon, mix, articles, keys, counts };
}
