import type { ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { NOTICES } from '../../messages/notices.ts';
import { PLAY } from '../../messages/play.ts';
import { installsByHand } from '../../platform/ios.ts';
import { useApp } from '../../stores/app.ts';
import { applyUpdate } from '../../stores/update.ts';
import { useRoundUnderway } from '../../stores/classic.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import {
  BOARD,
  CALENDAR,
  CARDS,
  CHART,
  PLAYERS,
  DOWNLOAD,
  JOYSTICK,
  LIST,
  MAZE,
  MUNCHER,
  TROPHY,
  REFRESH,
  SHARE,
  SLIDERS,
  WORD,
} from '../parts/more-icons.ts';
import { useText } from '../parts/text.ts';
import './menu.css';

function Label({ icon, name, line }: { icon: string; name: string; line: string }): ReactNode {
  return (
    <>
      <Icon path={icon} />
      <strong>{name}</strong> <span className="note">{line}</span>
    </>
  );
}

/** The screens on offer: path, name in the messages, icon. */
const ENTRIES = [
  ['', 'classic', WORD],
  ['daily', 'daily', CALENDAR],
  ['practice', 'practice', CARDS],
  ['duel', 'duel', PLAYERS],
  ['hang-man', 'hangMan', JOYSTICK],
  ['wordwize', 'wordWize', TROPHY],
  ['munchie', 'munchie', MUNCHER],
  ['word-maze', 'wordMaze', MAZE],
  ['themes', 'themes', LIST],
  ['class', 'class', BOARD],
  ['stats', 'stats', CHART],
  ['settings', 'settings', SLIDERS],
] as const;

export default function Menu({
  current,
  onClose,
}: {
  current: string;
  onClose: () => void;
}): ReactNode {
  const text = useText(MENUS);
  const notices = useText(NOTICES);
  const play = useText(PLAY);
  const { install, update } = useApp();
  const underway = useRoundUnderway();

  const closeAnd = (action: () => unknown) => () => {
    onClose();
    action();
  };

  return (
    <Dialog title={play.menu} className="wide" onClose={onClose}>
      <nav>
        <ul className="menu">
          {ENTRIES.map(([path, id, icon]) => (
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
    </Dialog>
  );
}
