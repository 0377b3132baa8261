import { type ReactNode, useState } from 'react';
import { columnName } from '../../../formats/import/column-name.ts';
import type { Preview } from '../../../formats/import/preview.ts';
import { columnsWith } from '../../../formats/import/reading.ts';
import { isRefused, type ReadRow } from '../../../formats/import/rows.ts';
import type { ImportOptions, SheetOptions } from '../../../formats/import/sheets.ts';
import { filledCells } from '../../../formats/import/source.ts';
import { useSettings } from '../../../stores/settings.ts';
import { PLUS } from '../../../ui/icons/icons.ts';
import { nameOfLanguage } from '../../../ui/locale/language-names.tsx';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';

const MOST_SHOWN = 40;

interface Props {
  preview: Preview;
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

/** All that a guess has left out beyond one title and one header, each with a button that takes it in. */
export function LeftOut({
  preview: { sheets, name: listName },
  options,
  onChange,
}: Props): ReactNode {
  const { omitted: text, remark: remarks, more } = useText().importing;
  const [most, setMost] = useState(MOST_SHOWN);
  const items = sheets.flatMap(
    (sheet, index): { name: string; take?: SheetOptions; index: number }[] => {
      const wanted = options.sheets?.[index] ?? {};
      const taking = (name: string, change: SheetOptions) => ({
        name,
        take: { ...wanted, ...change },
        index,
      });
      if (!sheet.taken) return sheet.passedOver ? [taking(sheet.name, { taken: true })] : [];
      const { reading, rows, words } = sheet;
      const spared = ['title', 'header'].map((kind) =>
        rows.findIndex(({ leftOut }) => leftOut === kind),
      );
      const naming = rows.findIndex(
        ({ leftOut, cells }) => leftOut === 'title' && cells.join(': ') === listName,
      );
      if (naming >= 0) spared[0] = naming;
      // As themes of their own, groups keep their headings as names.
      const isLost = ({ leftOut, line }: ReadRow) =>
        leftOut !== 'skipped' && (!options.split || sheet.omitted.lines.includes(line));
      const hinted = columnsWith(reading.roles, 'hint').length > 0;
      return [
        ...sheet.columns
          .filter((column) => sheet.omitted.columns.includes(column.index))
          .map((column) =>
            taking(text.column(columnName(column)), {
              reading: {
                ...reading,
                roles: { ...reading.roles, [column.index]: hinted ? 'word' : 'hint' },
              },
            }),
          ),
        ...rows.flatMap((row, at) =>
          row.leftOut && !spared.includes(at) && isLost(row)
            ? taking(filledCells(row).join(' · '), { rows: { ...wanted.rows, [at]: true } })
            : [],
        ),
        ...words
          .filter(isRefused)
          .flatMap(({ remark, row }) =>
            !remark
              ? []
              : { index, name: `${rows[row]?.cells.join(' ').slice(0, 40)}: ${remarks[remark]}` },
          ),
      ];
    },
  );
  return (
    items.length > 0 && (
      <section className="callout left-out">
        <h3>{text.title}</h3>
        <ul>
          {items.slice(0, most).map(({ name, take, index }, at) => (
            <li key={`${at} ${name}`} dir="auto">
              {take ? (
                <Button
                  slim
                  icon={PLUS}
                  onClick={() =>
                    onChange({ ...options, sheets: { ...options.sheets, [index]: take } })
                  }
                >
                  <span>{name.slice(0, 80)}</span>
                </Button>
              ) : (
                name
              )}
            </li>
          ))}
        </ul>
        {items.length > most && (
          <Button
            slim
            label={more(items.length - most)}
            onClick={() => setMost(most + 5 * MOST_SHOWN)}
          />
        )}
      </section>
    )
  );
}

/** The themes that would get a language other than the one that is shown. */
export function OtherLanguages({ preview }: { preview: Preview }): ReactNode {
  const own = useSettings((settings) => settings.language);
  const label = useText().themes.language;
  const others = preview.themes.filter(({ language }) => language !== preview.language);
  if (others.length === 0) return null;
  return (
    <p className="callout">
      {others
        .map(({ name, language }) => `${name} (${label}: ${nameOfLanguage(language, own)})`)
        .join(' · ')}
    </p>
  );
}
