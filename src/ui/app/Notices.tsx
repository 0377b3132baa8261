import type { ReactNode } from 'react';
import { NOTICES } from '../../messages/notices.ts';
import { useRoundUnderway } from '../../stores/classic.ts';
import { dismiss, useNotices, type Notice } from '../../stores/notices.ts';
import { applyUpdate } from '../../stores/update.ts';
import { Icon } from '../parts/Icon.tsx';
import { CLOSE } from '../parts/more-icons.ts';
import { useRoute } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import '../parts/notice.css';

function close(notice: Notice): void {
  dismiss(notice);
  document.querySelector('h1')?.focus();
}

export default function Notices(): ReactNode {
  const text = useText(NOTICES);
  const underway = useRoundUnderway();
  // An update waits for a break in Classic. Everywhere else it is only a dot on the menu.
  const resting = useRoute() === '' && !underway;
  const notices = useNotices().filter((notice) => notice !== 'update' || resting);
  return (
    <div className="notices">
      {notices.map((notice) => (
        <div key={notice} className="notice" role="alert">
          <p>{text.notice[notice]}</p>
          {notice === 'update' && (
            <button className="button primary" onClick={() => void applyUpdate()}>
              {text.update}
            </button>
          )}
          <button className="icon-button" aria-label={text.dismiss} onClick={() => close(notice)}>
            <Icon path={CLOSE} />
          </button>
        </div>
      ))}
    </div>
  );
}
