import type { ReactNode } from 'react';
import { usualLayout } from '../rules/words/usual-layout.ts';
import { applyUpdate, useApp, useRoundWaiting } from '../stores/app.ts';
import { dismiss, useNotices, type Notice } from '../stores/notices.ts';
import { changeSettings } from '../stores/settings.ts';
import { useRoute } from '../ui/frame/route.ts';
import { hrefTo, pathOf } from '../ui/frame/routes.ts';
import { CLOSE } from '../ui/icons/icons.ts';
import { useText } from '../ui/locale/text.ts';
import { Button, IconButton, LinkButton } from '../ui/widgets/Button.tsx';
import '../ui/frame/notice.css';

function close(notice: Notice): void {
  dismiss(notice);
  document.querySelector('h1')?.focus();
}

function takeLayout(): void {
  changeSettings({ layout: usualLayout(navigator.language) });
  close('layout');
}

export function Notices(): ReactNode {
  const { notices: text, menus } = useText();
  const install = useApp((app) => app.install);
  const underway = useRoundWaiting();
  // An update waits for a break in Classic. Everywhere else it is only a dot on the menu.
  const resting = pathOf(useRoute()) === '' && !underway;
  const notices = useNotices().filter((notice) => notice !== 'update' || resting);
  return (
    <div className="notices">
      {notices.map((notice) => (
        <div key={notice} className="notice" role="alert" data-notice={notice}>
          <p>
            {text.notice[notice]} {notice === 'install' && !install && menus.installByHand}
          </p>
          {notice === 'install' && install && (
            <Button
              primary
              label={menus.install}
              onClick={() => {
                close(notice);
                install();
              }}
            />
          )}
          {notice === 'from-safari' && (
            <LinkButton
              primary
              label={menus.screens.themes.name}
              href={hrefTo('themes')}
              onClick={() => dismiss(notice)}
            />
          )}
          {notice === 'update' && (
            <Button primary label={text.update} onClick={() => void applyUpdate()} />
          )}
          {notice === 'layout' && (
            <Button
              primary
              label={menus.layouts[usualLayout(navigator.language)]}
              onClick={takeLayout}
            />
          )}
          <IconButton icon={CLOSE} label={text.dismiss} onClick={() => close(notice)} />
        </div>
      ))}
    </div>
  );
}
