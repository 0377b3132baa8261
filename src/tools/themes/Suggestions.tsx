import { type ReactNode, useMemo } from 'react';
import type { Content, Entry } from '../../rules/words/entry.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { fillField } from '../../stores/library/filling.ts';
import { offerUndo } from '../../stores/undo.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { BULB, IMAGE, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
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
        <Button
          icon={BULB}
          label={text.acceptHints(unhinted.length)}
          onClick={() => void take('hint', unhinted, hintFor, text.hintsAdded(unhinted.length))}
        />
      )}
      {unpictured.length > 0 && (
        <Button
          icon={IMAGE}
          label={pictures.accept(unpictured.length)}
          onClick={() =>
            void take('picture', unpictured, pictureFor, pictures.added(unpictured.length))
          }
        />
      )}
      {more[0] && (
        <TitledCard title={text.moreFrom(more[0].topic.name)}>
          <div className="more-words">
            {more.map(({ card, topic }) => (
              <Button
                key={card.id}
                slim
                icon={PLUS}
                label={card.word}
                lang={topic.language}
                title={card.hint}
                onClick={() => onAdd([card])}
              />
            ))}
          </div>
        </TitledCard>
      )}
    </>
  );
}
