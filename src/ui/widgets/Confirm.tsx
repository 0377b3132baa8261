import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface Props {
  title: string;
  description: string;
  /** The labels of the two buttons. */
  no: string;
  yes: string;
  /** Gives "yes" the focus. */
  expected?: boolean;
  onNo: () => void;
  onYes: () => void;
}

/** A question with two answers. Closing it says no. */
export function Confirm({ no, yes, expected, onNo, onYes, ...text }: Props): ReactNode {
  return (
    <Dialog {...text} onClose={onNo}>
      <div className="buttons">
        <Button label={no} onClick={onNo} />
        <Button primary label={yes} data-focus={expected} onClick={onYes} />
      </div>
    </Dialog>
  );
}
