import { useState, type ReactNode } from 'react';
import { SHARING } from '../../messages/sharing.ts';
import { saveFile } from '../../platform/files.ts';
import { makeBackup, restoreBackup } from '../../stores/backup.ts';
import { FileButton } from './FileButton.tsx';
import { Icon } from './Icon.tsx';
import { DOWNLOAD, UPLOAD } from './more-icons.ts';
import { useText } from './text.ts';
import './fields.css';

async function backUp(): Promise<void> {
  // Swedish writes dates as 2026-03-01.
  saveFile(
    `hangman-${new Date().toLocaleDateString('sv')}.json`,
    await makeBackup(),
    'application/json',
  );
}

export function Backup(): ReactNode {
  const text = useText(SHARING);
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof restoreBackup>>>();
  return (
    <section className="card">
      <h2>{text.data}</h2>
      <p className="note">{text.dataAdvice}</p>
      <div className="buttons">
        <button className="button" onClick={() => void backUp()}>
          <Icon path={DOWNLOAD} />
          {text.backUp}
        </button>
        <FileButton onFile={(file) => void restoreBackup(file).then(setOutcome)}>
          <Icon path={UPLOAD} />
          {text.restore}
        </FileButton>
      </div>
      <output className={outcome && (typeof outcome === 'string' ? 'warning' : 'callout')}>
        {typeof outcome === 'string' && text.backupFault[outcome]}
        {typeof outcome === 'object' && text.restored(outcome.themes)}
        {typeof outcome === 'object' &&
          outcome.unreadable > 0 &&
          ` ${text.partly(outcome.unreadable)}`}
      </output>
    </section>
  );
}
