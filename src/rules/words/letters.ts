import { DEFAULT_LANGUAGE, profileOf } from '../../languages/index.ts';

/** One character of a word, with the key that reveals it. Without a key it stands from the start. */
export interface Place {
  text: string;
  key: string | null;
}

export const LATIN: readonly string[] = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

// Modifier letters (Lm) are left out because they serve as apostrophes and length marks.
const LETTER = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;

/** Splits text so that a letter and its marks stay one character, composed or not. */
export function characters(text: string): string[] {
  return text.normalize('NFC').match(/.\p{M}*/gsu) ?? [];
}

/** The capital of one character. One whose capital would be two letters, like ß, stays as it is. */
export function capital(character: string, language: string): string {
  if (character === 'ẞ') return 'ß';
  // Only these have rules of their own, and asking for a language's rules is slow.
  const special = /^(tr|az|lt|el)\b/i.test(language);
  const upper = special ? character.toLocaleUpperCase(language) : character.toUpperCase();
  const [first = character, second] = characters(upper);
  return second === undefined ? first : character;
}

export function withoutMarks(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
}

export function collatorFor(language: string, options?: Intl.CollatorOptions): Intl.Collator {
  // Without the second locale an unknown language would follow the device's.
  return new Intl.Collator([language, DEFAULT_LANGUAGE.tag], options);
}

function findKey(character: string, language: string): string | null {
  if (!LETTER.test(character)) return null;
  // In an Indic script a letter with its vowel sign is a syllable, and there are hundreds of those.
  if (/^[\u0900-\u0dff]/.test(character)) return character.charAt(0);
  const letter = capital(character, language);
  const base = withoutMarks(letter);
  if (base === letter || profileOf(language).ownLetters?.includes(letter)) return letter;
  const collator = collatorFor(language, { sensitivity: 'base' });
  return collator.compare(letter, base) === 0 ? base : letter;
}

// Collators are slow to make, and a long list asks about the same few letters again and again.
const knownKeys = new Map<string, Map<string, string | null>>();

function keyFor(character: string, language: string): string | null {
  let known = knownKeys.get(language);
  if (!known) knownKeys.set(language, (known = new Map()));
  let key = known.get(character);
  if (key === undefined) known.set(character, (key = findKey(character, language)));
  return key;
}

/** The article that a word begins with, and the space after it; empty if there is none. */
export function articleOf(word: string, language: string): string {
  return profileOf(language).articles?.exec(word)?.[0] ?? '';
}

/** The places of a word. With `articles`, a leading article is given. */
export function placesOf(word: string, language: string, articles: boolean): Place[] {
  const given = articles ? articleOf(word, language).length : 0;
  return characters(word).map((text, index) => ({
    text,
    key: index < given ? null : keyFor(text, language),
  }));
}

/** The key of every place that has to be guessed, in order and with repeats. */
export function keysOf(places: readonly Place[]): string[] {
  return places.map((place) => place.key).filter((key) => key !== null);
}

/** The same for composed text that has no given article, at a fraction of the cost. */
export function keysIn(text: string, language: string): string[] {
  const keys: string[] = [];
  for (const character of /\p{M}/u.test(text) ? characters(text) : text) {
    const key = keyFor(character, language);
    if (key !== null) keys.push(key);
  }
  return keys;
}
