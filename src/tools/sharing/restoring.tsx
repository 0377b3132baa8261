import { useEffect, useRef, useState, type ReactNode } from 'react';
import { COUNTED } from '../../formats/saves/save.ts';
import { downloaded } from '../../platform/network.ts';
import { useSettings } from '../../stores/settings.ts';
import { restoreBackup } from '../../stores/storage/backup.ts';
import { loadedCatalogue } from '../../stores/storage/opening.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { useText } from '../../ui/locale/text.ts';

interface Report {
  message: string;
  /** Whether all was done that was asked for. Left out while the work goes on. */
  whole?: boolean;
}

interface Restoring {
  /** `notABackup` is said in the place of the usual message for a file that is none. */
  restore: (backup: Blob, notABackup?: string) => void;
  /** Says how it went. */
  output: ReactNode;
}

export function useRestore(): Restoring {
  const { sharing: text } = useText();
  const language = useSettings((settings) => settings.language);

  const [report, setReport] = useState<Report>();
  const { attempt } = useAttempt();
  const element = useRef<HTMLOutputElement>(null);
  // Restored themes may have pushed it far down the page.
  useEffect(() => {
    if (report) element.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  async function restore(backup: Blob, notABackup?: string): Promise<void> {
    setReport({ message: text.restoring });
    const restored = await restoreBackup(backup, await downloaded(loadedCatalogue()));
    if (typeof restored === 'string') {
      const message = (restored === 'not-a-backup' && notABackup) || text.backupFault[restored];
      return setReport({ message, whole: false });
    }

    const { added, unreadable, unwritten } = restored;
    const counts = COUNTED.flatMap((kind) => (added[kind] ? text.counted[kind](added[kind]) : []));
    const parts = [
      unwritten ? text.unwritten : text.restored,
      counts.length > 0 && text.broughtBack(new Intl.ListFormat(language).format(counts)),
      unreadable > 0 && text.partly(unreadable),
    ];
    setReport({ message: parts.filter(Boolean).join(' '), whole: !unwritten && unreadable === 0 });
  }

  const look = report?.whole === undefined ? undefined : report.whole ? 'callout' : 'warning';
  return {
    restore: (...what) => attempt(() => restore(...what)),
    output: (
      <output ref={element} className={look}>
        {report?.message}
      </output>
    ),
  };
}
