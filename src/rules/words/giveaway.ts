import { articleOf } from './letters.ts';

/** From this length on, a word is also given away by a longer one that starts with it. */
const STEM = 4;

const isLetter = (character: string): boolean => /\p{L}/u.test(character);

// Turkish İ would grow by a mark, and every place after it would be off by one.
const lower = (text: string): string => text.replaceAll('İ', 'i').toLowerCase();

/** Where the hint first holds the word, as start and end. */
function find(word: string, hint: string, language: string): [number, number] | undefined {
  if (hint === '') return undefined;
  const core = lower(word.slice(articleOf(word, language).length).trim());
  const text = lower(hint);
  if (!isLetter(core)) return undefined;
  for (let at = text.indexOf(core); at >= 0; at = text.indexOf(core, at + 1)) {
    const end = at + core.length;
    if (!isLetter(text.charAt(at - 1)) && (core.length >= STEM || !isLetter(text.charAt(end)))) {
      return [at, end];
    }
  }
  return undefined;
}

export function givesAway(word: string, hint: string, language: string): boolean {
  return find(word, hint, language) !== undefined;
}

/** Turns an example sentence into a hint: "Der … bellt". */
export function blankOut(word: string, hint: string, language: string): string {
  const found = find(word, hint, language);
  if (!found) return isLetter(hint) ? hint : '';
  return blankOut(word, `${hint.slice(0, found[0])}…${hint.slice(found[1])}`, language);
}
