import { useState, type ReactNode } from 'react';
import { offerUndo } from '../../stores/undo.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BIN } from '../../ui/icons/more-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { removeResult, renameResult } from './markbooks.ts';
import { MAX_PUPIL_NAME } from './rules/assignment.ts';
import type { Markbook, Pupil } from './rules/marks.ts';
import '../../ui/widgets/chips.css';

interface Props {
  book: Markbook;
  pupil: Pupil;
  onClose: () => void;
}

export function EditResult({ book, pupil, onClose }: Props): ReactNode {
  const text = useText().classroom;
  const route = useRoute();
  const [name, setName] = useState(pupil.name);

  const mistakes = pupil.outcomes.flatMap(({ written }, index) =>
    written ? [[written, book.theme.words[index]?.word]] : [],
  );

  function rename(): void {
    if (name.trim() === '') return;
    void renameResult(book, pupil, name.trim());
    onClose();
  }

  function remove(): void {
    offerUndo({
      message: text.removed(pupil.name),
      undo: removeResult(book, pupil),
      routes: [route, `class/${book.theme.id}`],
    });
    onClose();
  }

  return (
    <Dialog title={pupil.name} onClose={onClose}>
      {mistakes.length > 0 && (
        <ul className="chips" aria-label={text.spellings} lang={book.theme.language}>
          {mistakes.map(([written, word], index) => (
            <li key={index}>
              <del dir="auto">{written}</del> <bdi>{word}</bdi>
            </li>
          ))}
        </ul>
      )}
      <Form className="stack" onSubmit={rename}>
        <Field
          label={text.name}
          value={name}
          maxLength={MAX_PUPIL_NAME}
          onChange={setName}
          data-focus
        />
        <button className="button primary" aria-disabled={name.trim() === ''}>
          {text.rename}
        </button>
      </Form>
      <button className="button danger" onClick={remove}>
        <Icon path={BIN} />
        {text.removeResult}
      </button>
    </Dialog>
  );
}
