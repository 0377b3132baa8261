import { useState, type ReactNode } from 'react';
import { saveFile } from '../../platform/files.ts';
import { installsByHand, isOnHomeScreen, isSafari } from '../../platform/ios.ts';
import { dayOf, isoOf } from '../../rules/days.ts';
import { useSettings } from '../../stores/settings.ts';
import { makeBackup, type NoBackup } from '../../stores/storage/backup.ts';
import { noteBackup, useLastBackup } from '../../stores/storage/last-backup.ts';
import { today, useToday } from '../../stores/today.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { DOWNLOAD, UPLOAD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { FileButton } from '../../ui/widgets/FileButton.tsx';
import { MoveButton, PasteButton } from './HomeScreen.tsx';
import { useRestore } from './restoring.tsx';
import './backup.css';

/** When the last backup was made, and the button that makes another. */
export function BackupStatus(): ReactNode {
  const text = useText().sharing;
  const language = useSettings((settings) => settings.language);
  const last = useLastBackup();
  const now = useToday();
  const [fault, setFault] = useState<NoBackup>();

  async function backUp(): Promise<void> {
    const backup = await makeBackup();
    setFault(typeof backup === 'string' ? backup : undefined);
    if (typeof backup === 'string') return;
    saveFile(`hangman-${isoOf(today())}.json`, backup, 'application/json');
    noteBackup();
  }

  const days = Math.min(0, dayOf(new Date(last)) - now);
  const when = new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(days, 'day');
  return (
    <div className="backup-status">
      <p className="note" aria-live="polite">
        {last ? text.lastBackup(when) : text.neverBackedUp}
      </p>
      <Button slim icon={DOWNLOAD} label={text.backUp} onClick={() => void backUp()} />
      {fault && (
        <p className="warning" role="alert">
          {text.noBackup[fault]}
        </p>
      )}
    </div>
  );
}

/** Where the data is, and how to get it back or onto the Home Screen. `children` is shown above the buttons. */
export function DataCard({ children }: { children?: ReactNode }): ReactNode {
  const { sharing: text, safari } = useText();
  const { restore, output } = useRestore();
  return (
    <TitledCard icon={DOWNLOAD} title={text.data}>
      <p className="note">
        {text.dataAdvice} {isSafari() && text.safariAdvice}
      </p>
      {children}
      <div className="buttons">
        <FileButton onFile={restore}>
          <Icon path={UPLOAD} />
          {text.restore}
        </FileButton>
        {installsByHand() && <MoveButton label={safari.move} />}
        {isOnHomeScreen() && <PasteButton restore={restore} />}
      </div>
      {output}
    </TitledCard>
  );
}
