import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { type Learner, UNNAMED } from '../../formats/saves/learners.ts';
import { freshId } from '../../platform/id.ts';
import { numbered } from '../../rules/names.ts';
import { lacking } from '../../rules/records.ts';
import { learners, switchLearner, useLearner } from '../../stores/learners.ts';
import { offerUndo } from '../../stores/undo.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { BIN, PLAYERS, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, IconButton } from '../../ui/widgets/Button.tsx';
import { Confirm } from '../../ui/widgets/Confirm.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { joinLearners, nameLearners, removeLearners } from './learners.ts';

const MOST_LEARNERS = 8;

/** Asks who is practising, once there is more than one. */
export function LearnerChoice(): ReactNode {
  const text = useText().practice;
  const [{ all }, current] = [useStore(learners.store), useLearner()];
  const names = numbered(all.map(({ name }) => name || text.unnamed));
  return (
    all.length > 1 && (
      <RadioGroup
        label={text.who}
        options={all.map(({ id }) => id)}
        value={current}
        name={(wanted) => <bdi>{names[all.findIndex(({ id }) => id === wanted)]}</bdi>}
        onChange={switchLearner}
      />
    )
  );
}

const sameName = (a: Learner, b: Learner): boolean => a.name.toLowerCase() === b.name.toLowerCase();

/** A restore can bring a second child of the same name. Only a person can say whether they are one. */
export function Namesakes(): ReactNode {
  const { practice: text, play } = useText();
  const { all } = useStore(learners.store);
  const [asking, setAsking] = useState(false);
  const [first, second] =
    all
      .map((each) => all.filter((other) => sameName(each, other)))
      .find(({ length }) => length > 1) ?? [];
  if (!first || !second) return null;
  return (
    <div className="callout read-error">
      <p>{text.namesakes(first.name)}</p>
      <Button label={text.sameChild} aria-haspopup="dialog" onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={first.name}
          description={text.reallyJoin}
          no={play.cancel}
          yes={text.join}
          onNo={() => setAsking(false)}
          onYes={() => {
            setAsking(false);
            void joinLearners(first, second);
          }}
        />
      )}
    </div>
  );
}

const newLearner = (): Learner => ({ id: freshId(), name: '' });

function LearnersDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { practice: text, together, themes } = useText();
  const [before] = useState(() =>
    learners.read().all.length > 0 ? learners.read().all : [UNNAMED],
  );
  const [rows, setRows] = useState(() => (before.length > 1 ? before : [...before, newLearner()]));
  const [refused, setRefused] = useState(false);

  async function save(): Promise<void> {
    const named = rows
      .map((row) => ({ ...row, name: row.name.trim() }))
      .filter(({ id, name }) => name || before.some((each) => each.id === id));
    const [removed, added] = [lacking(named, before), lacking(before, named)];
    const clash = added.some((child) =>
      named.some((other) => other !== child && sameName(child, other)),
    );
    if (
      named.length === 0 ||
      clash ||
      named.some(({ id, name }) => !name && (id || named.length > 1))
    )
      return setRefused(true);
    onClose();
    if (removed.length > 0)
      offerUndo({
        message: themes.deleted(removed.map(({ name }) => name || text.unnamed).join(', ')),
        undo: removeLearners(removed),
        routes: [routeTo('practice')],
      });
    await nameLearners(named);
    if (added[0]) switchLearner(added[0].id);
  }

  return (
    <Dialog title={text.children} description={text.childrenNote} onClose={onClose}>
      <Form className="stack" onSubmit={() => void save()}>
        {rows.map((row, at) => (
          <div key={row.id} className="learner">
            <Field
              label={row.id === '' ? text.firstChild : text.childName(at + 1)}
              value={row.name}
              maxLength={20}
              data-focus={row.name === '' || undefined}
              onChange={(name) => setRows(rows.with(at, { ...row, name }))}
            />
            {before.length > 1 && rows.length > 1 && (
              <IconButton
                icon={BIN}
                label={together.remove(row.name)}
                type="button"
                onClick={() => setRows(rows.toSpliced(at, 1))}
              />
            )}
          </div>
        ))}
        {rows.length < MOST_LEARNERS && (
          <Button
            icon={PLUS}
            label={text.addChild}
            type="button"
            onClick={() => setRows([...rows, newLearner()])}
          />
        )}
        <FieldError>{refused && text.namesMissing}</FieldError>
        <Button primary label={text.save} />
      </Form>
    </Dialog>
  );
}

export function LearnersButton(): ReactNode {
  const text = useText().practice;
  const several = useStore(learners.store, ({ all }) => all.length > 1);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        slim
        icon={PLAYERS}
        label={several ? text.children : text.addChild}
        onClick={() => setOpen(true)}
      />
      {open && <LearnersDialog onClose={() => setOpen(false)} />}
    </>
  );
}
