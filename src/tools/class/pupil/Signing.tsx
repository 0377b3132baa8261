import { useState, type ReactNode } from 'react';
import { useText } from '../../../ui/locale/text.ts';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { Form } from '../../../ui/widgets/Form.tsx';
import { NameButtons } from '../NameButtons.tsx';
import { MAX_PUPIL_NAME, type Signature } from '../rules/assignment.ts';
import type { Child } from '../rules/roster.ts';

interface Props {
  /** The class, if its names came in the link. */
  choices: Child[];
  onSign: (pupil: Signature) => void;
}

/** Asks whose work it is. The answer is final, so that the next child cannot put another name on it. */
export function Signing({ choices, onSign }: Props): ReactNode {
  const { classroom: text, classes } = useText();
  const [typed, setTyped] = useState('');
  const [tapped, setTapped] = useState<Child>();
  const name = typed.trim();
  return (
    <>
      {choices.length > 0 && (
        <NameButtons label={classes.tapName} choices={choices} onChoose={setTapped} />
      )}
      <Form className="signing" onSubmit={() => name && onSign({ name })}>
        <Field label={text.yourName} value={typed} maxLength={MAX_PUPIL_NAME} onChange={setTyped} />
        <button className={choices.length > 0 ? 'button' : 'button primary'} aria-disabled={!name}>
          {text.getCode}
        </button>
      </Form>
      {tapped && (
        <Dialog
          title={tapped.name}
          description={classes.reallyYours}
          onClose={() => setTapped(undefined)}
        >
          <div className="buttons">
            <button className="button" onClick={() => setTapped(undefined)}>
              {classes.notMe}
            </button>
            <button
              className="button primary"
              data-focus
              onClick={() => onSign({ name: tapped.name, child: tapped.id })}
            >
              {classes.yesMine}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
