import { useEffect, useState } from 'react';
import { baseLanguage } from '../../languages/index.ts';
import { searchable } from '../../rules/words/search.ts';
import type { Card } from '../../rules/words/theme.ts';
import { loadMix, type Topic } from './listing.ts';

/** A built-in word, for the picker's search and the editor's suggestions. */
export interface KnownWord {
  card: Card;
  topic: Topic;
  /** The word as it is searched. */
  text: string;
}

const loaded = new Map<string, KnownWord[]>();

async function load(language: string): Promise<void> {
  const topics = (await loadMix(language)).flatMap((theme) => theme.topics ?? []);
  const words = await Promise.all(
    topics.map(async (topic) =>
      (await topic.load()).map((card) => ({ card, topic, text: searchable(card.word) })),
    ),
  );
  loaded.set(language, words.flat());
}

const NONE: KnownWord[] = [];

/** All of a language's built-in words, once they are `wanted`. There are none until they have loaded, or if they cannot be. */
export function useDictionary(tag: string, wanted: boolean): KnownWord[] {
  const language = baseLanguage(tag);
  const [, setSettled] = useState('');
  useEffect(() => {
    if (wanted && !loaded.has(language))
      load(language).then(
        () => setSettled(language),
        () => {},
      );
  }, [language, wanted]);
  return loaded.get(language) ?? NONE;
}
