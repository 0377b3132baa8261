import { useState, type ReactNode } from 'react';
import { lacking } from '../../../rules/records.ts';
import { today } from '../../../stores/today.ts';
import { offerUndo, sendUndoable, type UndoStep } from '../../../stores/undo.ts';
import { ScrollingScreen } from '../../../ui/frame/ScrollingScreen.tsx';
import { hrefTo, routeTo } from '../../../ui/frame/routes.ts';
import { UndoOffer } from '../../../ui/frame/UndoOffer.tsx';
import { BACK, BIN, PLUS } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button, IconButton, LinkButton } from '../../../ui/widgets/Button.tsx';
import { TitledCard } from '../../../ui/widgets/TitledCard.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { FieldError } from '../../../ui/widgets/FieldError.tsx';
import { Form } from '../../../ui/widgets/Form.tsx';
import { usePastedNames } from './NamesField.tsx';
import { ResultsError } from '../ResultsError.tsx';
import { deleteChild } from '../deleting.ts';
import { addingChildren, editingChild, newChildren, renameRoster } from './rosters.ts';
import { MAX_PUPIL_NAME } from '../rules/assignment.ts';
import type { Markbook } from '../rules/marks.ts';
import { type Child, freeName, presentIn, type Roster } from '../rules/roster.ts';
import '../names.css';

interface RenameProps {
  title: string;
  name: string;
  /** The names that it may not have. */
  taken?: readonly Child[];
  onRename: (name: string) => void;
  /** For a child with results, who may instead have left and made room for another. */
  replacing?: { note: string; onReplace: (name: string) => void };
  onClose: () => void;
}

function Rename({ title, name, taken = [], onRename, replacing, onClose }: RenameProps): ReactNode {
  const { classes: text, classroom } = useText();
  const [typed, setTyped] = useState(name);
  const next = typed.trim();
  const clash = freeName(next, taken) !== next;

  function take(action: (name: string) => void): void {
    if (next === '' || clash) return;
    if (next !== name) action(next);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form className="stack" onSubmit={() => take(onRename)}>
        <Field
          label={classroom.name}
          value={typed}
          maxLength={MAX_PUPIL_NAME}
          onChange={setTyped}
          data-focus
        />
        <FieldError>{clash && text.nameTaken}</FieldError>
        {replacing && <p className="note">{replacing.note}</p>}
        <Button primary label={classroom.rename} aria-disabled={next === '' || clash} />
        {replacing && (
          <Button
            label={text.otherInstead}
            type="button"
            aria-disabled={next === '' || next === name || clash}
            onClick={() => take(replacing.onReplace)}
          />
        )}
      </Form>
    </Dialog>
  );
}

/** A class's children, a row each. Every change is saved at once and can be undone. */
export function RosterEditor({ roster, books }: { roster: Roster; books: Markbook[] }): ReactNode {
  const { classes: text, classroom } = useText();
  const [pasted, setPasted] = useState('');
  const [tried, setTried] = useState(false);
  const [renaming, setRenaming] = useState<Child | 'class'>();
  const [leaving, setLeaving] = useState<Child>();
  const children = presentIn(roster);
  const leavers = lacking(children, roster.children);
  const { names, fault, field } = usePastedNames(pasted, setPasted, children);
  const results = books.flatMap((book) => book.results);
  const countOf = ({ id }: Child) => results.filter(({ child }) => child === id).length;
  const close = () => setRenaming(undefined);
  const note = (message: string, undo: UndoStep['undo']) =>
    offerUndo({ message, undo, routes: [routeTo('editClass', roster.id)] });

  const newcomers = (added: readonly string[]) =>
    newChildren(added, children).map((child) => ({ ...child, joined: today() }));
  const departing = (child: Child) => editingChild(roster, child, { left: today() });

  function erase(child: Child): void {
    setLeaving(undefined);
    note(
      (countOf(child) > 0 ? text.deletedChild : text.removedChild)(child.name),
      deleteChild(roster, child, books),
    );
  }

  function keepResults(child: Child): void {
    setLeaving(undefined);
    note(text.removedChild(child.name), sendUndoable([departing(child)]));
  }

  function add(): void {
    setTried(fault !== undefined);
    if (fault) return;
    note(
      text.addedChildren(names.length),
      sendUndoable([addingChildren(roster, newcomers(names))]),
    );
    setPasted('');
  }

  function replace(child: Child, name: string): void {
    const undo = sendUndoable([
      departing(child),
      addingChildren(roster, newcomers([name]), roster.children.indexOf(child)),
    ]);
    note(text.replacedChild(child.name, name), undo);
  }

  return (
    <ScrollingScreen title={roster.name} className="narrow">
      <ResultsError />
      <div className="buttons">
        <LinkButton
          icon={BACK}
          href={hrefTo('classOrBook', roster.id)}
          aria-label={text.year}
          title={text.year}
        />
        <Button label={text.renameClass} onClick={() => setRenaming('class')} />
      </div>
      <TitledCard title={classroom.children(children.length)}>
        <ul className="children">
          {children.map((child) => (
            <li key={child.id}>
              <span>
                <bdi>{child.name}</bdi>{' '}
                {countOf(child) > 0 && (
                  <span className="note">{classroom.results(countOf(child))}</span>
                )}
              </span>
              <Button
                slim
                label={classroom.rename}
                aria-label={text.renameChild(child.name)}
                onClick={() => setRenaming(child)}
              />
              <IconButton
                icon={BIN}
                label={text.removeChild(child.name)}
                onClick={() => (countOf(child) > 0 ? setLeaving(child) : erase(child))}
              />
            </li>
          ))}
        </ul>
      </TitledCard>
      {leavers.length > 0 && (
        <TitledCard title={text.leavers}>
          <ul className="children">
            {leavers.map((child) => (
              <li key={child.id}>
                <span>
                  <bdi>{child.name}</bdi>{' '}
                  <span className="note">{classroom.results(countOf(child))}</span>
                </span>
                <Button
                  slim
                  label={text.bringBack}
                  onClick={() =>
                    note(
                      text.addedChildren(1),
                      sendUndoable([
                        editingChild(roster, child, {
                          left: null,
                          name: freeName(child.name, children),
                        }),
                      ]),
                    )
                  }
                />
                <IconButton
                  icon={BIN}
                  label={text.deleteChild(child.name)}
                  onClick={() => erase(child)}
                />
              </li>
            ))}
          </ul>
        </TitledCard>
      )}
      <Form className="card" onSubmit={add}>
        <h2>{text.addChildren}</h2>
        {field}
        <FieldError>{tried && fault}</FieldError>
        <Button primary icon={PLUS} label={text.add(names.length)} />
      </Form>
      <UndoOffer />
      {leaving && (
        <Dialog title={text.removeChild(leaving.name)} onClose={() => setLeaving(undefined)}>
          <Button
            primary
            label={text.keepResults(countOf(leaving))}
            data-focus
            onClick={() => keepResults(leaving)}
          />
          <Button danger label={text.deleteChild(leaving.name)} onClick={() => erase(leaving)} />
        </Dialog>
      )}
      {renaming === 'class' && (
        <Rename
          title={text.renameClass}
          name={roster.name}
          onRename={(name) => note(text.renamed(roster.name, name), renameRoster(roster, name))}
          onClose={close}
        />
      )}
      {typeof renaming === 'object' && (
        <Rename
          title={text.renameChild(renaming.name)}
          name={renaming.name}
          taken={lacking([renaming], children)}
          onRename={(name) =>
            note(
              text.renamed(renaming.name, name),
              sendUndoable([editingChild(roster, renaming, { name })]),
            )
          }
          replacing={
            countOf(renaming) > 0
              ? {
                  note: text.keepsResults(countOf(renaming)),
                  onReplace: (name) => replace(renaming, name),
                }
              : undefined
          }
          onClose={close}
        />
      )}
    </ScrollingScreen>
  );
}
