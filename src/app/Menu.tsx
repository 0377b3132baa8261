import { useEffect, useState, type ReactNode } from 'react';
import type { Messages } from '../languages/messages.ts';
import { installsByHand } from '../platform/ios.ts';
import type { Day } from '../rules/days.ts';
import type { Scene } from '../rules/words/scenes.ts';
import { applyUpdate, useApp } from '../stores/app.ts';
import { useToday } from '../stores/today.ts';
import { hrefTo, routeTo, type RouteName } from '../ui/frame/routes.ts';
import { Icon } from '../ui/icons/Icon.tsx';
import {
  BOARD,
  CALENDAR,
  CARDS,
  CHART,
  DOWNLOAD,
  JOYSTICK,
  LIST,
  MAP,
  PLAYERS,
  REFRESH,
  SHARE,
  SLIDERS,
  TICK,
  WORD,
} from '../ui/icons/icons.ts';
import { useText } from '../ui/locale/text.ts';
import { Button } from '../ui/widgets/Button.tsx';
import { Dialog } from '../ui/widgets/Dialog.tsx';
import { Vignette } from '../ui/widgets/Vignette.tsx';
import './menu.css';

interface Entry {
  id: keyof Messages['menus']['screens'] & RouteName;
  icon: string;
  /** A tool has none, and gets a small entry. */
  scene?: Scene;
  /** For a word on how the mode stands. */
  loadStatus?: () => Promise<{
    menuStatus: (text: Messages, today: Day) => Promise<string | undefined> | string | undefined;
  }>;
}

const ENTRIES: Entry[] = [
  {
    id: 'classic',
    icon: WORD,
    scene: 'farm',
    loadStatus: () => import('../modes/classic/menu-status.ts'),
  },
  {
    id: 'journey',
    icon: MAP,
    scene: 'castle',
    loadStatus: () => import('../modes/journey/menu-status.ts'),
  },
  {
    id: 'daily',
    icon: CALENDAR,
    scene: 'meadow',
    loadStatus: () => import('../modes/daily/menu-status.ts'),
  },
  {
    id: 'practice',
    icon: CARDS,
    scene: 'classroom',
    loadStatus: () => import('../modes/practice/menu-status.ts'),
  },
  {
    id: 'together',
    icon: PLAYERS,
    scene: 'stadium',
    loadStatus: () => import('../modes/together/menu-status.ts'),
  },
  {
    id: 'arcade',
    icon: JOYSTICK,
    scene: 'space',
    loadStatus: () => import('../modes/arcade/menu-status.ts'),
  },
  { id: 'themes', icon: LIST },
  { id: 'class', icon: BOARD },
  { id: 'stats', icon: CHART },
  { id: 'settings', icon: SLIDERS },
];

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
  const { id, icon, scene, loadStatus } = entry;
  const { name, line } = useText().menus.screens[id];
  return (
    <li>
      <a
        href={hrefTo(id)}
        title={scene ? undefined : line}
        aria-current={routeTo(id) === current && 'page'}
        onClick={onClose}
      >
        {scene ? <Vignette {...{ scene, icon }} /> : <Icon path={icon} />}
        <strong>{name}</strong> <Status loadStatus={loadStatus} />{' '}
        {scene && <span className="note">{line}</span>}
      </a>
    </li>
  );
}

export function Menu(props: Props): ReactNode {
  const { menus: text, notices } = useText();
  const play = useText().play;
  const { install, update, offline } = useApp();

  const links = (tools: boolean) =>
    ENTRIES.filter(({ scene }) => !scene === tools).map((entry) => (
      <Link key={entry.id} entry={entry} {...props} />
    ));

  const button = (icon: string, name: string, action: () => unknown) => (
    <Button
      slim
      icon={icon}
      label={name}
      onClick={() => {
        props.onClose();
        action();
      }}
    />
  );

  return (
    <Dialog title={play.menu} className="menu" onClose={props.onClose}>
      <nav>
        <ul className="menu-games">{links(false)}</ul>
        <ul className="menu-tools">{links(true)}</ul>
      </nav>
      <div className="menu-foot">
        <p className="note offline" data-offline={offline}>
          <Icon path={offline === 'ready' || offline === 'saving' ? TICK : DOWNLOAD} />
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
