import { useState, type ReactNode } from 'react';
import { CLOSE, FOLDER } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';

interface Props {
  title: string;
  label: string;
  submit: string;
  typed?: string;
  /** Folders to choose with one tap. An empty name is none. */
  offered?: string[];
  onName: (name: string) => void;
  onClose: () => void;
}

/** Asks for the name of a folder. */
export function FolderDialog({
  title,
  label,
  submit,
  typed = '',
  offered = [],
  onName,
  onClose,
}: Props): ReactNode {
  const text = useText().themes;
  const [name, setName] = useState(typed);
  const [refused, setRefused] = useState(false);

  function choose(folder: string): void {
    onClose();
    onName(folder);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {offered.length > 0 && (
        <div className="stack more">
          {offered.map((folder) => (
            <Button key={folder} icon={folder ? FOLDER : CLOSE} onClick={() => choose(folder)}>
              <bdi>{folder || text.noFolder}</bdi>
            </Button>
          ))}
        </div>
      )}
      <Form
        className="stack"
        onSubmit={() => (name.trim() ? choose(name.trim()) : setRefused(true))}
      >
        <Field
          label={label}
          value={name}
          maxLength={80}
          onChange={setName}
          onFocus={({ target }) => target.select()}
          data-focus={offered.length === 0 || undefined}
        />
        <FieldError>{refused && !name.trim() && text.nameMissing}</FieldError>
        <Button primary label={submit} />
      </Form>
    </Dialog>
  );
}
