import type { ReactNode } from 'react';
import { installsByHand } from '../../platform/ios.ts';
import { applyUpdate, useApp, useRoundWaiting } from '../../stores/app.ts';
import { Icon } from '../icons/Icon.tsx';
import { DOWNLOAD, REFRESH, SHARE, TICK } from '../icons/icons.ts';
import { usePlayText, useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { SCREENS } from './screens.ts';
import './menu.css';

function Label({ icon, name, line }: { icon: string; name: string; line: string }): ReactNode {
  return (
    <>
      <Icon path={icon} />
      <strong>{name}</strong> <span className="note">{line}</span>
    </>
  );
}

const ENTRIES = SCREENS.flatMap(({ menu, routes: [first] }) =>
  menu && first ? [{ ...menu, path: first.path }] : [],
);

export default function Menu({
  current,
  onClose,
}: {
  current: string;
  onClose: () => void;
}): ReactNode {
  const text = useText().menus;
  const notices = useText().notices;
  const play = usePlayText();
  const { install, update, offline } = useApp();
  const underway = useRoundWaiting();

  const closeAnd = (action: () => unknown) => () => {
    onClose();
    action();
  };

  return (
    <Dialog title={play.menu} className="wide" onClose={onClose}>
      <nav>
        <ul className="menu">
          {ENTRIES.map(({ path, id, icon }) => (
            <li key={id}>
              <a
                className="entry"
                href={`#/${path}`}
                aria-current={path === current && 'page'}
                onClick={onClose}
              >
                <Label icon={icon} {...text.screens[id]} />
              </a>
            </li>
          ))}
          {update && (
            <li>
              <button className="entry" onClick={closeAnd(applyUpdate)}>
                <Label icon={REFRESH} name={notices.update} line={notices.notice.update} />
              </button>
            </li>
          )}
          {install && (
            <li>
              <button className="entry" onClick={closeAnd(install)}>
                <Label icon={DOWNLOAD} name={text.install} line={text.installLine} />
              </button>
            </li>
          )}
          {installsByHand() && (
            <li className="entry">
              <Label icon={SHARE} name={text.install} line={text.installByHand} />
            </li>
          )}
        </ul>
      </nav>
      {underway && <p className="callout">{text.roundWaits}</p>}
      <p className="note offline" data-offline={offline}>
        <Icon path={offline === 'ready' ? TICK : DOWNLOAD} />
        {text.offline[offline]}
      </p>
    </Dialog>
  );
}
