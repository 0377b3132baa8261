import { DEFAULT_LANGUAGE, profileOf } from '../../languages/index.ts';

/**
 * One character of a word, with the key that reveals it. A character without a key shows from the
 * start.
 */
export interface Place {
  text: string;
  key: string | null;
  /**
   * For a ligature or syllable that is split into places: its full text on the first place, and ''
   * on the others.
   */
  whole?: string;
}

export const LATIN: readonly string[] = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

// Modifier letters (Lm) are left out because they serve as apostrophes and length marks.
const LETTER = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;

/**
 * Splits text into characters. A letter stays together with its marks, composed or not, and so do
 * Indic consonants that are joined by a virama.
 */
export function characters(text: string): string[] {
  const character =
    /.(?:\p{M}|(?<=[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d])\u200d?\p{L})*/gsu;
  return text.normalize('NFC').match(character) ?? [];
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

/** Pairs of a final or small form and its plain letter. */
const FORMS = 'ךכםמןנףפץצぁあぃいぅうぇえぉおっつゃやゅゆょよゎわゕかゖけ';

/** Katakana goes with hiragana, or a list with both would need a hundred keys. */
function plainForm(character: string): string {
  const plain = withoutMarks(character).replace(/[ァ-ヶ]/, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - 96),
  );
  return FORMS[FORMS.indexOf(plain) | 1] ?? plain;
}

function findKey(character: string, language: string): string | null {
  if (!LETTER.test(character)) return null;
  // A syllable, or a letter with vowel marks, uses the key of its first letter, since there are
  // hundreds of combinations.
  if (/^[\u0900-\u0dff]/.test(character)) return character.charAt(0);
  if (/^[א-תぁ-ヶ]/.test(character)) return plainForm(character);
  const letter = /^[\u0600-\u06ff]/.test(character)
    ? character.charAt(0)
    : capital(character, language);
  const base = withoutMarks(letter);
  if (base === letter || profileOf(language).ownLetters?.includes(letter)) return letter;
  const collator = collatorFor(language, { sensitivity: 'base' });
  return collator.compare(letter, base) === 0 ? base : letter;
}

// Collators are slow to make, and a long list asks about the same few letters again and again.
const knownKeys = new Map<string, Map<string, string | null>>();

export function keyFor(character: string, language: string): string | null {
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

const LIGATURES: Record<string, string> = { œ: 'oe', Œ: 'Oe', æ: 'ae', Æ: 'Ae' };

/** The places of a word. With `articles`, a leading article is given. */
export function placesOf(word: string, language: string, articles: boolean): Place[] {
  const given = articles ? articleOf(word, language).length : 0;
  return characters(word).flatMap((text, index): Place | Place[] => {
    if (index < given) return { text, key: null };
    // Each consonant of an Indic syllable is typed, so each has a place.
    const joined = text.match(/\p{L}\P{L}*/gu) ?? [];
    if (joined.length > 1)
      return joined.map((part, at) => ({
        text: part,
        key: keyFor(part, language),
        whole: at ? '' : text,
      }));
    const halves = profileOf(language).ligatures && LIGATURES[text];
    return halves
      ? Array.from(halves, (half, at) => ({
          text: half,
          key: half.toUpperCase(),
          whole: at ? '' : text,
        }))
      : { text, key: keyFor(text, language) };
  });
}

/** The key of every place that has to be guessed, in order and with repeats. */
export function keysOf(places: readonly Place[]): string[] {
  return places.map((place) => place.key).filter((key) => key !== null);
}

/** A much faster `keysOf(placesOf(…))`, for composed (NFC) text with no given article. */
export function keysIn(text: string, language: string): string[] {
  if (/[\p{M}œæ]/iu.test(text)) return keysOf(placesOf(text, language, false));
  const keys: string[] = [];
  for (const character of text) {
    const key = keyFor(character, language);
    if (key !== null) keys.push(key);
  }
  return keys;
}

export const isVowel = (key: string): boolean => /^[AEIOU]$/.test(withoutMarks(key));
