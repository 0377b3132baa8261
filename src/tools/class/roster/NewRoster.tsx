import { useState, type ReactNode } from 'react';
import { freshId } from '../../../platform/id.ts';
import { useDraft } from '../../../stores/drafts.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { FieldError } from '../../../ui/widgets/FieldError.tsx';
import { Form } from '../../../ui/widgets/Form.tsx';
import { usePastedNames } from './NamesField.tsx';
import { createRoster, newChildren } from './rosters.ts';
import { MAX_PUPIL_NAME } from '../rules/assignment.ts';
import '../names.css';

interface Props {
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function NewRoster({ onSaved, onClose }: Props): ReactNode {
  const text = useText().classes;
  const [name, setName] = useDraft('class');
  const [pasted, setPasted] = useDraft('children');
  const [id] = useState(freshId);
  const [tried, setTried] = useState(false);
  const { names, field, ...read } = usePastedNames(pasted, setPasted);
  const fault = name.trim() === '' ? text.nameMissing : read.fault;

  function save(): void {
    if (fault) return setTried(true);
    void createRoster({ id, name: name.trim(), children: newChildren(names) });
    setName('');
    setPasted('');
    onClose();
    onSaved(id);
  }

  return (
    <Dialog title={text.create} className="new-roster" onClose={onClose}>
      <Form className="stack" onSubmit={save}>
        <Field
          label={text.name}
          placeholder="3b"
          value={name}
          maxLength={MAX_PUPIL_NAME}
          onChange={setName}
          data-focus
        />
        {field}
        <div className="stack form-foot">
          <FieldError>{tried && fault}</FieldError>
          <Button primary label={text.save(names.length)} />
        </div>
      </Form>
    </Dialog>
  );
}
