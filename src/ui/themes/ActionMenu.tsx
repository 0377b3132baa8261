import { use, type ReactNode } from 'react';
import { changeSettings } from '../../stores/settings.ts';
import { goTo } from '../frame/address.ts';
import { Modes } from '../frame/mode.ts';
import { Icon } from '../icons/Icon.tsx';
import { BIN } from '../icons/more-icons.ts';
import { useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';

export type Action = [icon: string, label: string, run: () => unknown];

/** What the modes offer to do with a theme or a folder. */
export function useModeActions(id: string): Action[] {
  const text = useText();
  return use(Modes).flatMap(({ menu, themeAction }): Action[] => {
    if (!menu || !themeAction) return [];
    const run = () => {
      if (themeAction.chooses) changeSettings({ theme: id });
      goTo(themeAction.route(id));
    };
    return [[menu.icon, themeAction.name(text), run]];
  });
}

interface Props {
  title: string;
  actions: Action[];
  onClose: () => void;
  children?: ReactNode;
}

export function ActionMenu({ title, actions, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack more">
        {actions.map(([icon, label, run]) => (
          <button
            key={label}
            className={icon === BIN ? 'button danger' : 'button'}
            onClick={() => {
              onClose();
              run();
            }}
          >
            <Icon path={icon} />
            {label}
          </button>
        ))}
      </div>
      {children}
    </Dialog>
  );
}
