import { use, useEffect, useRef, useState, type ReactNode } from 'react';
import { saveFile } from '../../platform/files.ts';
import { downloaded } from '../../platform/network.ts';
import { isoOf } from '../../rules/days.ts';
import { countResults } from '../../stores/play/results.ts';
import { makeBackup, restoreBackup } from '../../stores/storage/backup.ts';
import { today } from '../../stores/today.ts';
import { useAttempt } from '../frame/attempt.tsx';
import { Modes, savesOf } from '../frame/mode.ts';
import { Icon } from '../icons/Icon.tsx';
import { DOWNLOAD, UPLOAD } from '../icons/more-icons.ts';
import { useText } from '../locale/text.ts';
import { FileButton } from '../widgets/FileButton.tsx';
import '../widgets/fields.css';

interface Report {
  message: string;
  /** Whether all was done that was asked for. Left out while the work goes on. */
  whole?: boolean;
}

export function Backup(): ReactNode {
  const text = useText().sharing;
  const modes = use(Modes);
  const [report, setReport] = useState<Report>();
  const { attempt } = useAttempt();
  const output = useRef<HTMLOutputElement>(null);

  // Restored themes may have pushed it far down the page.
  useEffect(() => {
    if (report) output.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  async function backUp(): Promise<void> {
    const backup = await makeBackup();
    if (typeof backup === 'string')
      return setReport({ message: text.noBackup[backup], whole: false });
    setReport(undefined);
    saveFile(`hangman-${isoOf(today())}.json`, backup, 'application/json');
  }

  async function restore(file: File): Promise<void> {
    setReport({ message: text.restoring });
    const restored = await restoreBackup(file, await downloaded(savesOf(modes)));
    if (typeof restored === 'string')
      return setReport({ message: text.backupFault[restored], whole: false });
    countResults();
    const { themes, unreadable, unwritten } = restored;
    const parts = [
      unwritten ? text.unwritten : text.restored(themes),
      unreadable > 0 && text.partly(unreadable),
    ];
    setReport({ message: parts.filter(Boolean).join(' '), whole: !unwritten && unreadable === 0 });
  }

  return (
    <section className="card">
      <h2>{text.data}</h2>
      <p className="note">{text.dataAdvice}</p>
      <div className="buttons">
        <button className="button" onClick={() => attempt(backUp)}>
          <Icon path={DOWNLOAD} />
          {text.backUp}
        </button>
        <FileButton onFile={(file) => attempt(() => restore(file))}>
          <Icon path={UPLOAD} />
          {text.restore}
        </FileButton>
      </div>
      <output
        ref={output}
        className={report?.whole === undefined ? undefined : report.whole ? 'callout' : 'warning'}
      >
        {report?.message}
      </output>
    </section>
  );
}
