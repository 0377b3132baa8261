import { baseLanguage, characters, LATIN } from './letters.ts';

const GREEK = characters('ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ');
const GERMAN_EXTRAS = characters('ÄÖÜß');

/** The letters that all the Slavic Cyrillic alphabets share; a language adds its own. */
const CYRILLIC = 'АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ';
const CYRILLIC_EXTRAS = new Map([
  ['ru', 'ЁИЙЩЪЫЬЭЮЯ'],
  ['uk', 'ҐЄИІЇЙЩЬЮЯ'],
  ['be', 'ЁІЙЎЫЬЭЮЯ'],
  ['bg', 'ИЙЩЪЬЮЯ'],
  ['sr', 'ЂИЈЉЊЋЏ'],
  ['mk', 'ЃЅИЈЉЊЌЏ'],
]);

const SCRIPTS: [RegExp, (language: string) => readonly string[]][] = [
  [/\p{sc=Latin}/u, () => LATIN],
  [/\p{sc=Greek}/u, () => GREEK],
  [/\p{sc=Cyrillic}/u, (language) => characters(CYRILLIC + (CYRILLIC_EXTRAS.get(language) ?? ''))],
  // Any other script gets just the keys that its words need.
  [/[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u, () => []],
];

/** The keys that a theme starts from: the alphabet in which most of its words begin. */
export function alphabetFor(initials: readonly string[], language: string): readonly string[] {
  const counts = SCRIPTS.map(([script]) => initials.filter((key) => script.test(key)).length);
  return SCRIPTS[counts.indexOf(Math.max(...counts))]?.[1](baseLanguage(language)) ?? LATIN;
}

/** A key with those that come along, so that a lone Ö on the keyboard gives nothing away. */
export function withCompanions(key: string, language: string): string[] {
  return GERMAN_EXTRAS.includes(key) && baseLanguage(language) === 'de' ? GERMAN_EXTRAS : [key];
}

/** All the keys of a language, for a word that comes with no theme to choose them. */
export function fullKeyboard(language: string): string[] {
  return [...LATIN, ...(language === 'de' ? GERMAN_EXTRAS : [])];
}

/** Scripts with thousands of characters, which no keyboard on a screen can offer. */
export function isBoundless(key: string): boolean {
  return /[\p{sc=Han}\p{sc=Hangul}]/u.test(key);
}
