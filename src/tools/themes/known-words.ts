import { useMemo } from 'react';
import { baseLanguage } from '../../languages/index.ts';
import { articleOf } from '../../rules/words/letters.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { type KnownWord, useDictionary } from '../../stores/library/dictionary.ts';
import type { Topic } from '../../stores/library/listing.ts';

/** One word in common may be chance. */
const LEAST_IN_COMMON = 2;

export interface KnownWords {
  /** The game's own hint for a word, if it has one. */
  hintFor: (word: string) => string | undefined;
  /** The built-in topic that the theme's words fit best, with its words that the theme lacks. */
  more: KnownWord[];
}

export function useKnownWords({ language, hintLanguage = language, words }: Theme): KnownWords {
  // The game's hints would be out of place among translations.
  const fits = baseLanguage(hintLanguage) === baseLanguage(language);
  const dictionary = useDictionary(language, fits && words.length > 0);
  const byWord = useMemo(
    () => new Map(fits ? dictionary.map((known) => [known.card.word.toLowerCase(), known]) : []),
    [dictionary, fits],
  );

  return useMemo(() => {
    const find = (word: string) =>
      byWord.get(word.slice(articleOf(word, language).length).trim().toLowerCase()) ??
      byWord.get(word.toLowerCase());
    const known = new Set(words.flatMap(({ word }) => find(word) ?? []));
    const counts = new Map<Topic, number>();
    for (const { topic } of known) counts.set(topic, (counts.get(topic) ?? 0) + 1);
    const [best, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
    // A long mixed list has a few words of every topic.
    const isAbout = count >= Math.max(LEAST_IN_COMMON, words.length / 5);
    return {
      hintFor: (word) => find(word)?.card.hint,
      more: isAbout ? dictionary.filter((each) => each.topic === best && !known.has(each)) : [],
    };
  }, [byWord, dictionary, words, language]);
}
