import type { Content } from '../../rules/words/entry.ts';
import { searchable } from '../../rules/words/search.ts';
import { startsUpper } from './headings.ts';
import { shareOf } from './source.ts';

const hasFormOfSentence = (text: string): boolean =>
  startsUpper(text) && /\s.*[.!?]["”’»]?$/.test(text);

/** Whether a text has a gap for the word, or is a sentence with the word or a form of it, as "The baby cried." is for "cry". */
function usesWord({ word, hint }: Content): boolean {
  if (hint.includes('__')) return true;
  if (!hasFormOfSentence(hint)) return false;
  const last = searchable(word).trim().split(' ').at(-1) ?? '';
  const stem = last.replace(/(?<=..)[ye]$|(?<=...)(en|[aei]r|re|[ao])$/, '');
  const isForm = (each: string) =>
    each === last ||
    (each.startsWith(stem) &&
      each.length <= last.length + 4 &&
      (stem.length > 2 || /^.{2}(ie[ds]|e[ds]|ing)$/.test(each)));
  return searchable(hint).split(' ').some(isForm);
}

/** Moves what is a sentence with its word from the hint to the sentence. Where most are, "We went home." for "go" is one too. */
export function tellSentences(words: readonly Content[]): void {
  const hinted = words.filter(({ hint, sentence }) => hint && !sentence);
  const mostly = shareOf(hinted.slice(0, 200), usesWord) > 0.6;
  for (const read of hinted)
    if (mostly ? hasFormOfSentence(read.hint) || usesWord(read) : usesWord(read))
      Object.assign(read, { hint: '', sentence: read.hint });
}
