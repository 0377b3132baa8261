import { type ReactNode, useRef, useState } from 'react';
import { copyFrom } from '../../platform/files.ts';
import { useText } from '../locale/text.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { TextArea } from './Field.tsx';

function TextDialog({ message, onClose }: { message: string; onClose: () => void }): ReactNode {
  const { daily: text, sharing } = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <Dialog title={text.share} onClose={onClose}>
      <TextArea label={text.shareTitle} ref={field} rows={6} readOnly value={message} />
      <div className="buttons">
        <Button
          primary
          label={text.copy}
          data-focus
          onClick={() => field.current && void copyFrom(field.current).then(setCopied)}
        />
        {'share' in navigator && (
          <Button
            label={text.send}
            onClick={() => void navigator.share({ text: message }).catch(() => {})}
          />
        )}
      </div>
      <output className="note">
        {copied !== undefined && (copied ? sharing.copied : sharing.notCopied)}
      </output>
    </Dialog>
  );
}

/** A button that offers a result as text, to copy or send. */
export function ShareText({ message }: { message: string }): ReactNode {
  const text = useText().daily;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label={text.share} onClick={() => setOpen(true)} />
      {open && <TextDialog {...{ message }} onClose={() => setOpen(false)} />}
    </>
  );
}
