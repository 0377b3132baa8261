import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { NOTICES } from '../../messages/notices.ts';
import { THEMES } from '../../messages/themes.ts';
import { Icon } from './Icon.tsx';
import { CLOSE } from './more-icons.ts';
import { useText } from './text.ts';
import './notice.css';
import './undo.css';

export interface Undoable {
  message: string;
  undo?: () => unknown;
}

/** Offers to take back the latest of `steps`, and then the one before. It never times out. */
export function Undo({
  steps,
  onChange,
}: {
  steps: Undoable[];
  onChange: (steps: Undoable[]) => void;
}): ReactNode {
  const text = useText(THEMES);
  const { dismiss } = useText(NOTICES);
  const step = steps.at(-1);

  function leave(rest: Undoable[]): void {
    onChange(rest);
    if (rest.length === 0) document.querySelector('h1')?.focus({ preventScroll: true });
  }

  function undo(): void {
    step?.undo?.();
    leave(steps.slice(0, -1));
  }

  // Ctrl+Z means this step, unless there has been typing since, which the browser undoes itself.
  const typed = useRef(false);
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || typed.current || !step?.undo)
      return;
    event.preventDefault();
    undo();
  });

  useEffect(() => {
    const type = () => (typed.current = true);
    addEventListener('input', type);
    addEventListener('keydown', press);
    return () => {
      removeEventListener('input', type);
      removeEventListener('keydown', press);
    };
  }, []);

  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    typed.current = false;
    if (step && document.activeElement === document.body) button.current?.focus();
  }, [step]);

  return (
    <div className="undo" aria-live="polite">
      {step && (
        <div className="notice">
          <p>{step.message}</p>
          {step.undo && (
            <button ref={button} className="button primary" onClick={undo}>
              {text.undo}
            </button>
          )}
          <button className="icon-button" aria-label={dismiss} onClick={() => leave([])}>
            <Icon path={CLOSE} />
          </button>
        </div>
      )}
    </div>
  );
}
