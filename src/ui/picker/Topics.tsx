import { type ReactNode, useMemo } from 'react';
import { matcherFor, searchable } from '../../rules/words/search.ts';
import { useDictionary } from '../../stores/library/dictionary.ts';
import { type Topic, useBuiltIn } from '../../stores/library/listing.ts';
import { themeIcon } from '../icons/theme-icons.ts';
import { useText } from '../locale/text.ts';
import { Button } from '../widgets/Button.tsx';

/** More than this are no answer to a search. */
const MOST_FOUND = 40;
const MOST_WORDS_NAMED = 3;

export interface FoundTopic {
  topic: Topic;
  /** Its words that match, if its name does not. */
  words?: string[];
}

/** The topics whose name matches, and then those with a word that does, the exact word first. */
export function useFoundTopics(query: string, language: string): FoundTopic[] {
  const dictionary = useDictionary(language, query !== '');
  const listed = useBuiltIn();
  return useMemo(() => {
    const [matches, exact] = [matcherFor(query), searchable(query)];
    const topics = listed.flatMap((theme) => (theme.language === language && theme.topics) || []);
    const found = new Map<Topic, string[] | undefined>(
      topics.filter(({ name }) => matches(searchable(name))).map((topic) => [topic, undefined]),
    );
    const words = dictionary
      .filter(({ text }) => matches(text))
      .sort((a, b) => +(b.text === exact) - +(a.text === exact));
    for (const { topic, card } of words) {
      if (!found.has(topic)) found.set(topic, []);
      found.get(topic)?.push(card.word);
    }
    return Array.from(found, ([topic, named]) => ({ topic, words: named })).slice(0, MOST_FOUND);
  }, [query, language, listed, dictionary]);
}

interface Props {
  topics: readonly FoundTopic[];
  chosen: string | null;
  onPick: (id: string) => void;
}

export function Topics({ topics, chosen, onPick }: Props): ReactNode {
  const text = useText().menus;
  return (
    <ul className="topics">
      {topics.map(({ topic: { topicId, name, icon, size, language }, words }) => (
        <li key={topicId}>
          <Button
            icon={themeIcon(icon)}
            aria-pressed={topicId === chosen}
            onClick={() => onPick(topicId)}
          >
            <strong lang={language}>{name}</strong>{' '}
            <span className="note">
              {text.words(size)}
              {words && (
                <span lang={language}> · {words.slice(0, MOST_WORDS_NAMED).join(', ')}</span>
              )}
            </span>
          </Button>
        </li>
      ))}
    </ul>
  );
}
