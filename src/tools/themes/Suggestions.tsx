import { type ReactNode, useMemo } from 'react';
import type { Content, Entry } from '../../rules/words/entry.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { fillField } from '../../stores/library/filling.ts';
import { offerUndo } from '../../stores/undo.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BULB, IMAGE, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import type { KnownWords } from './known-words.ts';
import type { Suggest } from './pictures/names.ts';

interface Props {
  theme: Theme;
  pictureFor: Suggest;
  known: KnownWords;
  onAdd: (words: Content[]) => void;
}

/** Takes all the suggested hints or pictures at once, and offers more words of the same topic. */
export function Suggestions({
  theme: { id, words },
  pictureFor,
  known: { hintFor, more },
  onAdd,
}: Props): ReactNode {
  const { pictures, themes: text } = useText();
  const unhinted = useMemo(
    () => words.filter(({ word, hint }) => !hint && hintFor(word)),
    [words, hintFor],
  );
  // An empty picture means that she has chosen to have none.
  const unpictured = useMemo(
    () =>
      words.filter(
        ({ word, picture, photo }) => picture === undefined && !photo && pictureFor(word),
      ),
    [words, pictureFor],
  );

  async function take(
    field: 'hint' | 'picture',
    entries: Entry[],
    suggest: Suggest,
    message: string,
  ): Promise<void> {
    const undo = await fillField(
      id,
      field,
      entries,
      entries.map(({ word }) => suggest(word) ?? ''),
    );
    if (undo) offerUndo({ message, undo, routes: [routeTo('theme', id)] });
  }

  return (
    <>
      {unhinted.length > 0 && (
        <button
          className="button"
          onClick={() => void take('hint', unhinted, hintFor, text.hintsAdded(unhinted.length))}
        >
          <Icon path={BULB} /> {text.acceptHints(unhinted.length)}
        </button>
      )}
      {unpictured.length > 0 && (
        <button
          className="button"
          onClick={() =>
            void take('picture', unpictured, pictureFor, pictures.added(unpictured.length))
          }
        >
          <Icon path={IMAGE} /> {pictures.accept(unpictured.length)}
        </button>
      )}
      {more[0] && (
        <section className="card">
          <h2>{text.moreFrom(more[0].topic.name)}</h2>
          <div className="more-words">
            {more.map(({ card, topic }) => (
              <button
                key={card.id}
                className="button slim"
                lang={topic.language}
                title={card.hint}
                onClick={() => onAdd([card])}
              >
                <Icon path={PLUS} /> {card.word}
              </button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
