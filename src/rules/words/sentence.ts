import { answersOf } from './answers.ts';
import type { Content } from './entry.ts';
import { withoutWord } from './giveaway.ts';

/** A fixed length, so that the gap does not give away the word's length. */
const GAP = '_____';
const TYPED_GAP = /_+/g;

/** A word's sentence with a gap for the word. Empty if it has none. */
export function gappedSentence({ word, sentence = '' }: Content, language: string): string {
  return (
    answersOf(word)
      .reduce((rest, answer) => withoutWord(answer, rest, language, '_'), sentence.normalize('NFC'))
      // An elided article is written as part of the word, so the gap takes it in.
      .replace(/^\p{L}+['’]/u.test(word) ? /\p{L}+['’]_/gu : /_/g, '_')
      .replace(TYPED_GAP, GAP)
  );
}

/** A word's sentence as it is read out, with the word in the place of any gap. */
export function wholeSentence({ word, sentence = '' }: Content): string {
  return sentence.replace(TYPED_GAP, () => answersOf(word)[0] ?? word);
}

/** The hint, or for a word without one its sentence with a gap. */
export const hintOrSentence = (content: Content, language: string): string =>
  content.hint || gappedSentence(content, language);

/** Whether the gap stands where a sentence begins, so that the word may have a capital there. */
export const opensSentence = (content: Content, language: string): boolean =>
  /(^|[.!?]\s|["“„«])[\s¿¡'‘]*_/.test(gappedSentence(content, language));
