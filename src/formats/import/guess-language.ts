import { WORD_LANGUAGES } from '../../languages/index.ts';
import { LIST_SIGNS } from '../../languages/lists.ts';

export function guessLanguage(words: string[], hints: string[], fallback: string): string {
  const count = (texts: string[], sign?: RegExp) =>
    texts.filter((text) => sign?.test(text.toLowerCase())).length;
  const scores = LIST_SIGNS.map((signs) => {
    const strong = count(words, signs.strong);
    // Common runs of letters alone are not enough to leave the game's own languages.
    if (strong === 0 && !WORD_LANGUAGES.includes(signs.tag)) return 0;
    // Hints count for little: in a vocabulary list they are in the other language.
    const found = 4 * strong + count(words, signs.weak) + count(hints, signs.hints) / 2;
    return found + (signs.tag === fallback ? 0.75 : 0);
  });
  const best = Math.max(...scores);
  return best < 1 ? fallback : (LIST_SIGNS[scores.indexOf(best)]?.tag ?? fallback);
}
