import { useMemo, useState, type ReactNode } from 'react';
import type { Preview } from '../../../formats/import/preview.ts';
import type { Reading } from '../../../formats/import/rows.ts';
import { useSettings } from '../../../stores/settings.ts';
import { useText } from '../../locale/text.ts';

const GROUPS = {
  skipped: ({ taken }: Reading) => !taken,
  flagged: ({ taken, remark }: Reading) => taken && remark !== undefined,
  cleaned: ({ taken, was }: Reading) => taken && was !== undefined,
  taken: ({ taken }: Reading) => taken,
};

const FIRST = 5;
const MORE = 200;

/** One group of a file's rows. Together the groups account for every row. */
export function Readings({
  group,
  preview,
}: {
  group: keyof typeof GROUPS;
  preview: Preview;
}): ReactNode {
  const text = useText().importing;
  const language = useSettings((settings) => settings.language);
  const [shown, setShown] = useState(FIRST);
  const readings = useMemo(() => preview.readings.filter(GROUPS[group]), [preview, group]);
  if (readings.length === 0) return null;
  return (
    <section className="readings" data-group={group}>
      <h3>
        {text.tabs[group]}: {readings.length.toLocaleString(language)}
      </h3>
      <ul>
        {readings.slice(0, shown).map(({ line, word, hint, remark, was }, index) => (
          <li key={index}>
            <span className="note">{text.line(line)}</span>{' '}
            <strong dir="auto">{word.slice(0, 200)}</strong>{' '}
            <span dir="auto">
              {group !== 'skipped' && hint.slice(0, 300)}
              {group === 'cleaned' && was && <em> {text.was(was)}</em>}
              {(group === 'skipped' || group === 'flagged') && remark && (
                <em> {text.remark[remark]}</em>
              )}
            </span>
          </li>
        ))}
      </ul>
      {readings.length > shown && (
        <button className="button slim" onClick={() => setShown(shown + MORE)}>
          {text.more(readings.length - shown)}
        </button>
      )}
    </section>
  );
}
