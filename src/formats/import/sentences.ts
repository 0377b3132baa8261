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
export function tellSentences(
  words: readonly (Content & { taken: boolean; remark?: string })[],
): void {
  for (const [at, read] of words.entries()) {
    if (read.hint || !/[.!?]$/.test(read.word)) continue;
    // A sentence may also stand under its word, or after it with nothing but a space between them.
    const above = words[at - 1];
    const [, word = '', sentence = ''] = /^(\p{Ll}\S*) (\p{Lu}.*)/u.exec(read.word) ?? [];
    if (usesWord({ word, hint: sentence }))
      Object.assign(read, { word, sentence, remark: undefined });
    else if (
      above?.taken &&
      !above.sentence &&
      !hasFormOfSentence(above.word) &&
      usesWord({ word: above.word, hint: read.word })
    ) {
      above.sentence = read.word;
      Object.assign(read, { taken: false, remark: 'sentence' });
    }
  }
  const hinted = words.filter(({ hint, sentence }) => hint && !sentence);
  const mostly = shareOf(hinted.slice(0, 200), usesWord) > 0.6;
  for (const read of hinted)
    if (mostly ? hasFormOfSentence(read.hint) || usesWord(read) : usesWord(read))
      Object.assign(read, { hint: '', sentence: read.hint });
}
