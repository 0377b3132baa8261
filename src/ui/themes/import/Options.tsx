import { useState, type ReactNode } from 'react';
import { columnName, unusedColumns } from '../../../formats/import/accept.ts';
import type { ImportOptions, Preview } from '../../../formats/import/preview.ts';
import { PAIR } from '../../../formats/import/separators.ts';
import { useText } from '../../locale/text.ts';
import { Field } from '../../widgets/Field.tsx';
import { Select } from '../../widgets/Select.tsx';
import { Switch } from '../../widgets/Switch.tsx';
import { LanguageSelect } from '../LanguageSelect.tsx';

interface SeparatorProps {
  label: string;
  usual: [string, string][];
  value: string;
  onChange: (separator: string) => void;
}

function Separator({ label, usual, value, onChange }: SeparatorProps): ReactNode {
  const text = useText().importing;
  const [typed, setTyped] = useState<string | null>(null);
  const own =
    typed ?? (usual.some(([each]) => each === value) ? null : value.replaceAll('\n', '\\n'));

  function type(separator: string): void {
    setTyped(separator);
    // As in Quizlet's export, \n and \t stand for a new line and a tab.
    if (separator) onChange(separator.replaceAll('\\n', '\n').replaceAll('\\t', '\t'));
  }

  function select(separator: string | null): void {
    setTyped(separator === null ? '' : null);
    if (separator !== null) onChange(separator);
  }

  return (
    <>
      <Select
        label={label}
        options={[...usual, [null, text.separators.other]]}
        value={own === null ? value : null}
        onChange={select}
      />
      {own !== null && (
        <Field label={text.otherSeparator(label)} value={own} maxLength={20} onChange={type} />
      )}
    </>
  );
}

interface Props {
  preview: Preview;
  /** What the user has overruled so far. */
  wanted: Partial<ImportOptions>;
  onChange: (wanted: Partial<ImportOptions>) => void;
}

export function Options({ preview, wanted, onChange }: Props): ReactNode {
  const text = useText().importing;
  const labels = useText().themes;
  const { sheets } = preview;
  const choices = { ...preview.choices, ...wanted };
  const names = text.separators;
  const change = (choice: Partial<ImportOptions>) => onChange({ ...wanted, ...choice });
  // Other cells mean other columns, so those are guessed afresh.
  const recut = (choice: Partial<ImportOptions>) => {
    const { word: _word, hint: _hint, header: _header, ...rest } = wanted;
    onChange({ ...rest, ...choice });
  };
  const columns = preview.columns.map(
    (column) =>
      [column.index, `${columnName(column)}: ${column.sample.join(', ').slice(0, 40)}`] as const,
  );
  const unused = unusedColumns(preview);
  const common: [string, string][] = [
    [';', names.semicolon],
    [',', names.comma],
  ];

  return (
    <div className="stack">
      <div className="fields">
        {sheets.length > 1 && (
          <Select
            label={text.sheet}
            options={[...sheets.entries()]}
            value={choices.sheet}
            onChange={(sheet) => recut({ sheet })}
          />
        )}
        <Select
          label={text.wordColumn}
          options={columns}
          value={choices.word}
          onChange={(word) => change({ word })}
        />
        <Select<number | null>
          label={text.hintColumn}
          options={[[null, text.noHints], ...columns]}
          value={choices.hint}
          onChange={(hint) => change({ hint })}
        />
        <LanguageSelect
          label={labels.language}
          value={choices.language}
          onChange={(language) => change({ language })}
        />
        {choices.cell !== undefined && (
          <Separator
            label={text.cellSeparator}
            usual={[['', names.none], ['\t', names.tab], ...common, [PAIR, names.pair]]}
            value={choices.cell}
            onChange={(cell) => recut({ cell })}
          />
        )}
        {choices.row !== undefined && (
          <Separator
            label={text.rowSeparator}
            usual={[['\n', names.line], ...common]}
            value={choices.row}
            onChange={(row) => recut({ row })}
          />
        )}
      </div>
      <div className="switches">
        {(['header', 'clean', 'firstAlternative'] as const).map((key) => (
          <Switch
            key={key}
            label={text[key]}
            on={choices[key]}
            onChange={(on) => change({ [key]: on })}
          />
        ))}
      </div>
      {(preview.legacyEncoding || unused.length > 0) && (
        <p className="note">
          {preview.legacyEncoding && text.legacyEncoding}{' '}
          {unused.length > 0 && text.unused(unused.join(', '))}
        </p>
      )}
    </div>
  );
}
