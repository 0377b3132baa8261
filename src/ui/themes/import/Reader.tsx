import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { themeOf, unusedColumns } from '../../../formats/import/accept.ts';
import type { ImportOptions, Preview } from '../../../formats/import/preview.ts';
import { freshId } from '../../../platform/id.ts';
import type { Theme } from '../../../rules/words/theme.ts';
import { startPreview, type Report } from '../../../stores/library/importer.ts';
import { ownIdFor } from '../../../stores/library/own-themes.ts';
import { useText } from '../../locale/text.ts';
import { Field } from '../../widgets/Field.tsx';
import { Options } from './Options.tsx';
import { Readings } from './Readings.tsx';

export interface Destination {
  /** The themes there are, if the import makes a new one; nothing if it adds words to one. */
  themes?: Theme[];
  /** The words' language, where it is known and not to be guessed. */
  language?: string;
  take: (theme: Theme) => void;
}

interface Props extends Destination {
  input: File | string;
  /** Whether to take the list unseen if every row is taken as it stands. */
  quick: boolean;
  onBack: () => void;
}

function isPlain(preview: Preview): boolean {
  const { readings } = preview;
  return readings.every(({ taken, was }) => taken && !was) && unusedColumns(preview).length === 0;
}

/** Reads an input in the background, and shows what it would give. */
export function Reader({ input, quick, themes, language, take, onBack }: Props): ReactNode {
  const text = useText().importing;
  const labels = useText().themes;
  const back = useRef<HTMLButtonElement>(null);
  const [report, setReport] = useState<Report>({ stage: 'reading' });
  const [preview, setPreview] = useState<Preview>();
  const [wanted, setWanted] = useState<Partial<ImportOptions>>(language ? { language } : {});
  const [typedName, setName] = useState<string>();

  const receive = useEffectEvent((news: Report) => {
    if ('preview' in news && quick && !preview && isPlain(news.preview))
      return take(themeOf(news.preview));
    setReport(news);
    if ('preview' in news) setPreview(news.preview);
  });

  useEffect(() => startPreview(input, wanted, receive), [input, wanted]);
  useEffect(() => back.current?.focus(), []);

  function choose(choices: Partial<ImportOptions>): void {
    setWanted(choices);
    setReport({ stage: 'checking' });
  }

  const name = typedName ?? (preview?.theme.name || labels.create);
  const fileId = preview?.theme.id && ownIdFor(preview.theme.id);
  const twin =
    themes?.find((theme) => theme.id === fileId) ?? themes?.find((theme) => theme.name === name);
  const count =
    'preview' in report ? report.preview.readings.filter(({ taken }) => taken).length : 0;
  const finish = (id: string) => preview && take({ ...themeOf(preview), id, name });

  return (
    <>
      {preview && themes && (
        <Field label={labels.name} value={name} maxLength={80} onChange={setName} />
      )}
      {preview && (
        <>
          <Readings group="taken" preview={preview} />
          <Readings group="skipped" preview={preview} />
          <Options preview={preview} wanted={wanted} onChange={choose} />
          <Readings group="flagged" preview={preview} />
          <Readings group="cleaned" preview={preview} />
        </>
      )}
      <div className="verdicts">
        <output className="stack">
          {'stage' in report && (
            <label className="field">
              <span>{text.stage[report.stage]}</span>
              <progress max={3} value={report.stage === 'reading' ? 1 : 2} />
            </label>
          )}
          {'obstacle' in report && (
            <span className="warning">
              {text.obstacle[report.obstacle].replace('{}', report.detail)}
            </span>
          )}
          {'preview' in report && count === 0 && <span className="warning">{text.noWords}</span>}
          {count > 0 && (
            <span className={twin ? 'note' : 'unseen'}>
              {twin ? text.exists(twin.name) : text.taken(count)}
            </span>
          )}
        </output>
        <div className="buttons ends">
          <button ref={back} className="button" onClick={onBack}>
            {'stage' in report ? text.cancel : text.back}
          </button>
          {count > 0 && twin && (
            <button className="button danger" onClick={() => finish(twin.id)}>
              {text.replace}
            </button>
          )}
          {count > 0 && (
            <button
              className="button primary"
              onClick={() => finish((!twin && fileId) || freshId())}
            >
              {text.add(text.taken(count))}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
