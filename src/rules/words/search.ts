import { withoutMarks } from './letters.ts';

/** A text as it is searched: without capitals, accents and punctuation, and with a space before each word. */
export function searchable(text: string): string {
  const plain = withoutMarks(text.toLowerCase()).replaceAll('ß', 'ss').replaceAll('œ', 'oe');
  return ` ${plain.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
}

/** From this length on a term is also found inside a word, as in a German compound. */
const INSIDE = 4;

/** Makes a test for a `searchable` text: whether it has every term of the query, in any order. A number has to match whole. */
export function matcherFor(query: string): (text: string) => boolean {
  const terms = searchable(query)
    .split(' ')
    .filter(Boolean)
    .map((term) => (/^\d+$/.test(term) ? ` ${term} ` : term.length < INSIDE ? ` ${term}` : term));
  return (text) => terms.length > 0 && terms.every((term) => text.includes(term));
}
