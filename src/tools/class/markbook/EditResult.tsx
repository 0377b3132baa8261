import { useState, type ReactNode } from 'react';
import { offerUndo, sendUndoable } from '../../../stores/undo.ts';
import { useRoute } from '../../../ui/frame/route.ts';
import { BIN } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { Form } from '../../../ui/widgets/Form.tsx';
import { editResults, removing } from './markbooks.ts';
import { NameButtons } from '../NameButtons.tsx';
import { useLatestReceipt } from './Receipts.tsx';
import { type Child, namesOf, ownersOf, type Roster, withoutResultIn } from '../rules/roster.ts';
import { MAX_PUPIL_NAME } from '../rules/assignment.ts';
import { isIncomplete, type Markbook, type Result, type ResultChanges } from '../rules/marks.ts';
import '../../../ui/widgets/chips.css';

interface Props {
  book: Markbook;
  roster: Roster | undefined;
  result: Result;
  onClose: () => void;
}

export function EditResult({ book, roster, result, onClose }: Props): ReactNode {
  const { classroom: text, classes } = useText();
  const route = useRoute();
  const at = book.results.findIndex(({ id }) => id === result.id);
  const [owner, shown = result.name] = [ownersOf(book, roster)[at], namesOf(book, roster)[at]];
  const [name, setName] = useState(result.name);

  const mistakes = result.outcomes.flatMap(({ written }, index) =>
    written ? [[written, book.theme.words[index]?.word]] : [],
  );

  const missing = roster ? withoutResultIn(book, roster) : [];

  function edit(change: ResultChanges, message: string): void {
    if (change.name === '') return;
    offerUndo({
      message,
      undo: editResults([[book, result, change]]),
      routes: [route],
    });
    onClose();
  }

  const giveTo = (child: Child) =>
    edit({ name: child.name, child: child.id }, classes.givenTo(child.name));
  const rename = (to: string) => edit({ name: to, child: null }, classes.renamed(shown, to));

  function remove(): void {
    useLatestReceipt.setState(undefined, true);
    offerUndo({
      message: text.removed(shown),
      undo: sendUndoable([removing(book, result)]),
      routes: [route],
    });
    onClose();
  }

  return (
    <Dialog title={shown} onClose={onClose}>
      {isIncomplete(result, book) && <p className="warning">{text.incompleteNote(shown)}</p>}
      {mistakes.length > 0 && (
        <ul className="chips" aria-label={text.spellings} lang={book.theme.language}>
          {mistakes.map(([written, word], index) => (
            <li key={index}>
              <del dir="auto">{written}</del> <bdi>{word}</bdi>
            </li>
          ))}
        </ul>
      )}
      {missing.length > 0 && (
        <NameButtons
          label={owner ? classes.otherChild : classes.really}
          choices={missing}
          onChoose={giveTo}
        />
      )}
      {owner ? (
        <Button
          label={classes.notTheirs(owner.name)}
          onClick={() => edit({ child: null }, classes.takenFrom(owner.name))}
        />
      ) : (
        <Form className="stack" onSubmit={() => rename(name.trim())}>
          <Field
            label={text.name}
            value={name}
            maxLength={MAX_PUPIL_NAME}
            onChange={setName}
            data-focus={missing.length === 0 || undefined}
          />
          <Button
            primary={missing.length === 0}
            label={text.rename}
            aria-disabled={name.trim() === ''}
          />
        </Form>
      )}
      <Button danger icon={BIN} label={text.removeResult} onClick={remove} />
    </Dialog>
  );
}
