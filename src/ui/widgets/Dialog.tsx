import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { CLOSE } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { IconButton } from './Button.tsx';
import './dialog.css';

interface Props {
  title: string;
  /** A first paragraph, which a screen reader speaks with the title. */
  description?: string;
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is mounted. The browser traps the focus and gives it back. */
export function Dialog({
  title,
  description,
  className = '',
  onClose,
  children,
}: Props): ReactNode {
  const text = useText().play;
  const ref = useRef<HTMLDialogElement>(null);
  const [heading, paragraph] = [useId(), useId()];

  useLayoutEffect(() => {
    const dialog = ref.current;
    // Safari lacks the `closedby` attribute, which would close it at a tap beside it.
    let pressed: EventTarget | null = null;
    const press = ({ target }: Event) => (pressed = target);
    // Selecting text and letting go beside the dialog makes a click on it too.
    const outside = ({ target }: Event) =>
      target === dialog && pressed === dialog && dialog?.close();
    dialog?.addEventListener('pointerdown', press);
    dialog?.addEventListener('click', outside);
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-focus]')?.focus();
    return () => {
      dialog?.removeEventListener('pointerdown', press);
      dialog?.removeEventListener('click', outside);
      dialog?.close();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-labelledby={heading}
      aria-describedby={description && paragraph}
      onClose={({ target }) => target === ref.current && onClose()}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={CLOSE} label={text.close} onClick={onClose} />
      </div>
      <div className="dialog-body">
        {description && <p id={paragraph}>{description}</p>}
        {children}
      </div>
    </dialog>
  );
}
