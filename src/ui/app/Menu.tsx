import { useEffect, useState, type ReactNode } from 'react';
import { installsByHand } from '../../platform/ios.ts';
import { applyUpdate, useApp } from '../../stores/app.ts';
import { useToday } from '../../stores/today.ts';
import type { Mode } from '../frame/mode.ts';
import { Icon } from '../icons/Icon.tsx';
import { DOWNLOAD, REFRESH, SHARE, TICK } from '../icons/more-icons.ts';
import { usePlayText, useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { SCREENS } from './screens.ts';
import './menu.css';

type Entry = NonNullable<Mode['menu']> & { path: string };

const ENTRIES: Entry[] = SCREENS.flatMap(({ menu, routes: [first] }) =>
  menu && first ? [{ ...menu, path: first.path }] : [],
);

/** It follows when it is known. The menu does without one that cannot be read. */
function Status({ loadStatus }: Pick<Entry, 'loadStatus'>): ReactNode {
  const messages = useText();
  const today = useToday();
  const [said, setSaid] = useState<string>();
  useEffect(() => {
    loadStatus?.()
      .then(({ menuStatus }) => menuStatus(messages, today))
      .then(setSaid, () => {});
  }, [loadStatus, messages, today]);
  return said && <span className="status">{said}</span>;
}

interface Props {
  current: string;
  onClose: () => void;
}

function Link({ entry, current, onClose }: Props & { entry: Entry }): ReactNode {
  const { path, id, icon, tool, loadStatus } = entry;
  const { name, line } = useText().menus.screens[id];
  return (
    <li>
      <a
        href={`#/${path}`}
        title={tool ? line : undefined}
        aria-current={path === current && 'page'}
        onClick={onClose}
      >
        <Icon path={icon} />
        <strong>{name}</strong> <Status loadStatus={loadStatus} />{' '}
        {!tool && <span className="note">{line}</span>}
      </a>
    </li>
  );
}

export default function Menu(props: Props): ReactNode {
  const { menus: text, notices } = useText();
  const play = usePlayText();
  const { install, update, offline } = useApp();

  const links = (tools: boolean) =>
    ENTRIES.filter(({ tool = false }) => tool === tools).map((entry) => (
      <Link key={entry.id} entry={entry} {...props} />
    ));

  const button = (icon: string, name: string, action: () => unknown) => (
    <button
      className="button slim"
      onClick={() => {
        props.onClose();
        action();
      }}
    >
      <Icon path={icon} />
      {name}
    </button>
  );

  return (
    <Dialog title={play.menu} className="menu" onClose={props.onClose}>
      <nav>
        <ul className="menu-games">{links(false)}</ul>
        <ul className="menu-tools">{links(true)}</ul>
      </nav>
      <div className="menu-foot">
        <p className="note offline" data-offline={offline}>
          <Icon path={offline === 'ready' ? TICK : DOWNLOAD} />
          {text.offline[offline]}
        </p>
        {update && button(REFRESH, notices.update, applyUpdate)}
        {install && button(DOWNLOAD, text.install, install)}
        {installsByHand() && (
          <p className="note">
            <Icon path={SHARE} />
            {text.installByHand}
          </p>
        )}
      </div>
    </Dialog>
  );
}
