import { type ReactNode, useState } from 'react';
import { BIN, MORE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';

export type Action = [icon: string, label: string, run: () => unknown];

/** The "…" button and its menu. */
export function ActionMenu({ title, actions }: { title: string; actions: Action[] }): ReactNode {
  const text = useText().themes;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={MORE} aria-label={text.more} title={text.more} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className="stack more">
            {actions.map(([icon, label, run]) => (
              <Button
                key={label}
                danger={icon === BIN}
                icon={icon}
                label={label}
                onClick={() => {
                  setOpen(false);
                  run();
                }}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
