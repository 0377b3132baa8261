import { useState, type KeyboardEvent, type ReactNode } from 'react';
import {
  pictureName,
  searchPictures,
  type NamedPicture,
} from '../../../rules/words/picture-names.ts';
import { isPicture } from '../../../rules/words/picture.ts';
import { useSettings } from '../../../stores/settings.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { Form } from '../../../ui/widgets/Form.tsx';
import { usePictureNames } from './names.ts';

const MOST = 240;

interface Props {
  word: string;
  language: string;
  picture: string | undefined;
  /** With an empty text for none. */
  onChoose: (picture: string) => void;
  onClose: () => void;
  /** The ways to a photo, where it can have one. */
  children?: ReactNode;
}

/** Searches in the word's language and in the player's. */
export function PicturePicker({
  word,
  language,
  picture,
  onChoose,
  onClose,
  children,
}: Props): ReactNode {
  const text = useText().pictures;
  const own = useSettings((settings) => settings.language);
  const [names, ownNames] = [usePictureNames(language), usePictureNames(own)];
  const [query, setQuery] = useState(() => pictureName(word, language));
  const pasted = query.trim();
  const search = (wanted: string): NamedPicture[] => [
    ...searchPictures(names ?? [], wanted, language),
    ...searchPictures(ownNames ?? [], wanted, own),
  ];
  const matches: NamedPicture[] = isPicture(pasted) ? [[pasted, [pasted], []]] : search(query);
  const found = [
    ...new Map((matches.length > 0 ? matches : search('')).map(([emoji, [name]]) => [emoji, name])),
  ];

  function choose(emoji: string): void {
    onChoose(emoji);
    onClose();
  }

  return (
    <Dialog title={text.choose(word)} className="picture-picker" onClose={onClose}>
      {children}
      <Form className="stack" onSubmit={() => matches[0] && choose(matches[0][0])}>
        <Field
          type="search"
          label={text.search}
          value={query}
          autoCapitalize="off"
          onChange={setQuery}
        />
      </Form>
      <output className="note">
        {names === null
          ? text.notLoaded
          : names && ownNames && matches.length === 0 && text.noMatch}
      </output>
      <div className="picture-choices">
        {found.slice(0, MOST).map(([emoji, name], index) => (
          <button
            key={emoji}
            className="picture"
            aria-label={name}
            title={name}
            aria-pressed={emoji === picture}
            data-focus={(index === 0 && matches.length > 0) || undefined}
            tabIndex={index === 0 ? 0 : -1}
            onKeyDown={moveAmong}
            onClick={() => choose(emoji)}
          >
            {emoji}
          </button>
        ))}
      </div>
      <Button label={text.none} onClick={() => choose('')} />
    </Dialog>
  );
}

/** The pictures are one stop for Tab, and the arrow keys move among them. */
function moveAmong(event: KeyboardEvent<HTMLElement>): void {
  const all = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])];
  const row = all.filter(({ offsetTop }) => offsetTop === all[0]?.offsetTop).length;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -row,
    ArrowDown: row,
  };
  const step = steps[event.key];
  if (!step) return;
  event.preventDefault();
  all[all.findIndex((each) => each === event.currentTarget) + step]?.focus();
}
