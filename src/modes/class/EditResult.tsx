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
import { NameButtons } from './NameButtons.tsx';
import { missingFrom, type Roster } from './rules/roster.ts';
import { MAX_PUPIL_NAME } from './rules/assignment.ts';
import type { Markbook, Pupil } from './rules/marks.ts';
import '../../ui/widgets/chips.css';

interface Props {
  book: Markbook;
  roster: Roster | undefined;
  pupil: Pupil;
  onClose: () => void;
}

export function EditResult({ book, roster, pupil, onClose }: Props): ReactNode {
  const { classroom: text, classes } = useText();
  const route = useRoute();
  const [name, setName] = useState(pupil.name);

  const mistakes = pupil.outcomes.flatMap(({ written }, index) =>
    written ? [[written, book.theme.words[index]?.word]] : [],
  );

  const missing = roster ? missingFrom(book, roster) : [];

  function rename(to: string): void {
    if (to === '') return;
    void renameResult(book, pupil, to);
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
      <Form className="stack" onSubmit={() => rename(name.trim())}>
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
      {missing.length > 0 && (
        <NameButtons label={classes.really} names={missing} onChoose={rename} />
      )}
      <button className="button danger" onClick={remove}>
        <Icon path={BIN} />
        {text.removeResult}
      </button>
    </Dialog>
  );
}
