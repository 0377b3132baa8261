import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { isUnicode } from '../../../formats/import/encodings.ts';
import { firstFew } from '../../../formats/import/first-few.ts';
import type { ImportOptions } from '../../../formats/import/sheets.ts';
import { freshId } from '../../../platform/id.ts';
import type { NewTheme, OwnTheme } from '../../../rules/words/editing.ts';
import type { MediaFiles } from '../../../rules/words/media.ts';
import type { Encodings, Fault, ImportInput } from '../../../stores/library/import-worker.ts';
import { createImporter, type Previewed, type Report } from '../../../stores/library/importer.ts';
import { ownIdFor } from '../../../stores/library/own-themes.ts';
import { useSettings } from '../../../stores/settings.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { Switch } from '../../../ui/widgets/Switch.tsx';
import { LanguageSelect } from '../../../ui/picker/LanguageSelect.tsx';
import { withSavedMedia } from '../media/photos.ts';
import { Accept, type Destination } from './Accept.tsx';
import { useChoices } from './choices.ts';
import { LeftOut, OtherLanguages } from './Findings.tsx';
import { SheetPanel } from './SheetPanel.tsx';

interface Props {
  input: ImportInput;
  destination: Destination;

  onBack: () => void;
}

/** Whether there is nothing to look at or to decide, so that the list is taken unseen. */
function isClean(
  { preview, files, failed }: Previewed,
  { preferred, themes, refuse }: Destination,
): boolean {
  const { sheets, language, sure, groups, name } = preview;
  const [first] = preview.themes;
  const hasTwin = themes?.some(
    (theme) => theme.name === name || (first?.id && theme.id === ownIdFor(first.id)),
  );
  return (
    // Words are never added in another language unseen.
    (themes ? sure : language === preferred) &&
    !hasTwin &&
    !refuse?.(first?.words.length ?? 0) &&
    Object.keys(preview.media).length === 0 &&
    failed.length === 0 &&
    groups.length === 1 &&
    !preview.split &&
    files.every(({ encoding = 'utf-8' }) => isUnicode(encoding)) &&
    sheets.every(
      ({ doubt, rows, words, omitted, taken }) =>
        taken &&
        !doubt &&
        omitted.columns.length === 0 &&
        rows.every(({ leftOut }, at) => !leftOut || (leftOut === 'header' && at === 0)) &&
        words.every(
          ({ word, remark, cleaned }) => !remark && !cleaned && word.split(' ').length < 4,
        ),
    )
  );
}

/** The name, with a number if one of the themes is in such a folder. */
function freeFolder(name: string, themes: readonly OwnTheme[] = []): string {
  let free = name;
  for (let number = 2; themes.some(({ folder }) => folder === free); number += 1)
    free = `${name} ${number}`;
  return free;
}

/** Reads an input in the background, and shows what it would give. */
export function Reader({ input, destination, onBack }: Props): ReactNode {
  const text = useText().importing;
  const { themes: labels, pictures, media } = useText();
  const adding = !destination.themes;
  const back = useRef<HTMLButtonElement>(null);
  const [importer] = useState(() => createImporter(input));
  const [report, setReport] = useState<Report>({ stage: 'reading' });
  const [shown, setShown] = useState<Previewed>();
  const [options, setOptions] = useState<ImportOptions>({
    menuLanguage: useSettings.getState().language,
    ...(adding
      ? { language: destination.language, preferred: destination.preferred, split: false }
      : { preferred: useSettings.getState().wordLanguage }),
  });
  const [encodings, setEncodings] = useState<Encodings>({});
  const [typedName, setName] = useState<string>();

  const [saving, setSaving] = useState<'busy' | 'failed'>();

  /** The media first, so that no theme is ever stored without them. */
  function take(themes: NewTheme[], files: MediaFiles = {}): void {
    if (Object.keys(files).length === 0) return destination.take(themes);
    if (saving === 'busy') return;
    setSaving('busy');
    void withSavedMedia(themes, files).then((saved) =>
      saved ? destination.take(saved) : setSaving('failed'),
    );
  }

  const receive = useEffectEvent((news: Report) => {
    if ('preview' in news && !shown && isClean(news, destination)) {
      const { themes, name: given } = news.preview;
      const named = (theme: NewTheme) => ({
        ...theme,
        id: theme.id ? ownIdFor(theme.id) : freshId(),
        name: given || labels.create,
        folder: destination.folder ?? '',
      });
      return take(themes.map(named));
    }
    setReport(news);
    if ('preview' in news) setShown(news);
  });

  useEffect(() => importer.preview(options, encodings, receive), [importer, options, encodings]);
  useEffect(() => importer.close, [importer]);
  useEffect(() => back.current?.focus(), []);

  function choose(wanted: ImportOptions): void {
    setOptions(wanted);
    setReport({ stage: 'checking' });
  }

  const explain = ({ obstacle, detail }: Fault) => text.obstacle[obstacle].replace('{}', detail);
  const choices = useChoices(shown?.preview);
  const { preview } = choices;
  const failed = shown?.failed ?? [];
  const [first] = preview?.themes ?? [];
  const split = options.split ?? preview?.split ?? false;
  const usualName = split
    ? destination.folder || preview?.name || freeFolder(labels.newFolder, destination.themes)
    : preview?.name || labels.create;
  const name = typedName ?? usualName;
  const cancel = (
    <Button
      label={shown || 'obstacle' in report ? text.back : text.cancel}
      ref={back}
      onClick={onBack}
    />
  );

  return (
    <>
      {failed.map((file, index) => (
        <p key={index} className="warning">
          <bdi>{file.name}</bdi>: {explain(file)}
        </p>
      ))}
      {preview && <LeftOut preview={preview} options={options} onChange={choose} />}
      {preview && (
        <div className="fields">
          {!adding && (
            <Field
              label={split ? text.folderName : labels.name}
              value={name}
              maxLength={80}
              onChange={setName}
            />
          )}
          <LanguageSelect
            label={labels.language}
            value={options.language ?? preview.language}
            onChange={(language) => choose({ ...options, language })}
          />
          {!adding && first?.words.some(({ hint }) => hint) && (
            <LanguageSelect
              label={labels.hintLanguage}
              value={first.hintLanguage ?? first.language}
              onChange={choices.setHintLanguage}
            />
          )}
        </div>
      )}
      {preview?.sure === false && <p className="callout">{text.languageDoubt}</p>}
      {preview && !adding && (preview.groups.length > 1 || split) && (
        <Switch
          label={text.split(firstFew(preview.groups))}
          on={split}
          onChange={(on) => choose({ ...options, split: on })}
        />
      )}
      {preview && <OtherLanguages preview={preview} />}

      {choices.suggestions > 0 && (
        <Switch
          label={pictures.accept(choices.suggestions)}
          on={choices.accepted}
          onChange={choices.accept}
        />
      )}
      {shown && (
        <SheetPanel
          choices={choices}
          {...shown}
          options={options}
          encodings={encodings}
          onChange={choose}
          onEncoding={(file, encoding) => {
            setEncodings({ ...encodings, [file]: encoding });
            setReport({ stage: 'reading' });
          }}
        />
      )}
      <Accept
        destination={{ ...destination, take: (themes) => take(themes, preview?.media) }}
        name={name.trim() || usualName}
        preview={'obstacle' in report ? undefined : preview}
        busy={'stage' in report}
        cancel={cancel}
      >
        {'stage' in report && (
          <label className={shown ? 'field waiting-long' : 'field'}>
            <span>{text.stage[report.stage]}</span>
            <progress max={3} value={report.stage === 'reading' ? 1 : 2} />
          </label>
        )}
        {saving === 'busy' && <span>{media.saving}</span>}
        {saving === 'failed' && <span className="warning">{media.noRoom}</span>}
        {'obstacle' in report && <span className="warning">{explain(report)}</span>}
      </Accept>
    </>
  );
}
