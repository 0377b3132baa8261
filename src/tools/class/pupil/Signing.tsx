import { useState, type ReactNode } from 'react';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Confirm } from '../../../ui/widgets/Confirm.tsx';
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
        <Button primary={choices.length === 0} label={text.getCode} aria-disabled={!name} />
      </Form>
      {tapped && (
        <Confirm
          title={tapped.name}
          description={classes.reallyYours}
          no={classes.notMe}
          yes={classes.yesMine}
          expected
          onNo={() => setTapped(undefined)}
          onYes={() => onSign({ name: tapped.name, child: tapped.id })}
        />
      )}
    </>
  );
}
