import { type ReactNode, useEffect } from 'react';
import { layoutToOffer } from '../../stores/keyboard.ts';
import { hasOwnLayout } from '../../stores/presentation.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { CLOSE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, IconButton } from '../../ui/widgets/Button.tsx';

/** Offers another keyboard above the keys, once: for the first word that is written. */
export function LayoutOffer(): ReactNode {
  const messages = useText();
  useSettings((settings) => settings.offered);
  const layout = hasOwnLayout() ? undefined : layoutToOffer();
  const shown = layout !== undefined;
  useEffect(() => (shown ? () => changeSettings({ offered: true }) : undefined), [shown]);
  if (!layout) return null;
  const { notices, menus } = messages;
  return (
    <div className="layout-offer" data-notice="layout">
      {notices.notice.layout}
      <Button
        slim
        label={menus.layouts[layout]}
        onClick={() => changeSettings({ layout, offered: true })}
      />
      <IconButton
        icon={CLOSE}
        label={notices.dismiss}
        onClick={() => changeSettings({ offered: true })}
      />
    </div>
  );
}
