import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { CLOSE } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { Button, IconButton } from '../widgets/Button.tsx';
import './notice.css';

interface Props {
  message: string;
  undo: (() => unknown) | undefined;
  onDismiss: () => void;
}

/** A message with an Undo button, which Ctrl+Z presses too. It never times out. */
export function UndoNotice({ message, undo, onDismiss }: Props): ReactNode {
  const text = useText().notices;
  const button = useRef<HTMLButtonElement>(null);

  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || !undo) return;
    event.preventDefault();
    undo();
  });

  useEffect(() => {
    // After typing, Ctrl+Z is the browser's.
    const stop = () => removeEventListener('keydown', press);
    addEventListener('keydown', press);
    addEventListener('input', stop);
    // In a round the focus stays with the word, or Enter would undo.
    if (document.activeElement === document.body && !document.querySelector('[data-status]'))
      button.current?.focus();
    return () => {
      stop();
      removeEventListener('input', stop);
    };
  }, []);

  return (
    <div className="notice">
      <p>{message}</p>
      {undo && <Button primary label={text.undo} ref={button} onClick={() => undo()} />}
      <IconButton icon={CLOSE} label={text.dismiss} onClick={onDismiss} />
    </div>
  );
}
