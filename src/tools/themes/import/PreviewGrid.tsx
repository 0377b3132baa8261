import { Button } from '../../../ui/widgets/Button.tsx';
import { PhotoAt } from '../../../ui/widgets/Photo.tsx';
import { useMemo, useState, type ReactNode } from 'react';
import { columnLetters, columnName } from '../../../formats/import/column-name.ts';
import type { SheetPreview } from '../../../formats/import/sheets.ts';
import { ROLES, type Reading, type Role } from '../../../formats/import/reading.ts';
import type { ReadWord } from '../../../formats/import/rows.ts';
import { useText } from '../../../ui/locale/text.ts';
import { PreviewTable, type PreviewRow } from '../../../ui/widgets/PreviewTable.tsx';
import { Switch } from '../../../ui/widgets/Switch.tsx';
import { PictureButton } from '../pictures/PictureButton.tsx';
import { PicturePicker } from '../pictures/PicturePicker.tsx';
import type { Choices } from './choices.ts';

const FIRST_ROWS = 15;
const MORE_ROWS = 200;

interface Props {
  sheet: SheetPreview;
  roles: Reading['roles'];
  /** The rows that the user took or skipped. */
  chosen: Record<number, boolean>;
  choices: Choices;
  onRole: (column: number, role: Role) => void;
  onRow: (row: number, taken: boolean) => void;
}

/** The list as it was read, with a tick beside each row. On request it shows the columns, each with its role. */
export function PreviewGrid({ sheet, roles, chosen, choices, onRole, onRow }: Props): ReactNode {
  const text = useText().importing;
  const { rows, words } = sheet;
  // Unused columns come last, so that a phone shows the hints. A column stays put when she gives it a role.
  const isUnused = ({ index }: { index: number }) => Number(!sheet.best.reading.roles[index]);
  const columns = sheet.columns.toSorted((a, b) => isUnused(a) - isUnused(b));
  const [most, setMost] = useState(FIRST_ROWS);
  const [withColumns, setWithColumns] = useState(false);
  const [picking, setPicking] = useState<ReadWord>();
  // What needs a look shows, however far down it is.
  const doubted = useMemo(
    () =>
      words
        .filter(({ remark }) => remark === 'odd')
        .slice(0, FIRST_ROWS)
        .map(({ row }) => row),
    [words],
  );
  // Titles come last among plain rows, since the preview has named them already.
  const isTitle = (index: number) =>
    Number(!withColumns && chosen[index] === undefined && rows[index]?.leftOut !== undefined);
  const shown = [...new Set([...rows.slice(0, most).keys(), ...doubted])].sort(
    (a, b) => isTitle(a) - isTitle(b),
  );
  const inView = words.filter(({ row }) => row < most || doubted.includes(row));

  const { hasPhoto } = useText().media;

  function remarkOn({ word, hint, remark, cleaned }: ReadWord): string {
    if (remark) return text.remark[remark];
    return cleaned && withColumns
      ? text.becomes([word, hint].filter(Boolean).join(' – ').slice(0, 300))
      : '';
  }

  const pictureButton = (read: ReadWord | undefined) =>
    read?.taken &&
    (read.photo ? (
      <PhotoAt url={choices.preview?.media[read.photo]} label={hasPhoto} />
    ) : (
      <PictureButton
        word={read.word}
        picture={choices.pictureOf(read)}
        suggested={choices.suggestedFor(read)}
        onClick={() => setPicking(read)}
      />
    ));

  function plain(own: ReadWord[], cells: string[]): ReactNode {
    if (!own.some(({ taken }) => taken)) return cells.filter(Boolean).join(' · ').slice(0, 300);
    return own.map((read, at) => (
      <div key={at}>
        {pictureButton(read)}
        <span>
          {read.word}{' '}
          <span className="note">
            {read.hint} <i>{read.sentence}</i>
          </span>{' '}
        </span>
      </div>
    ));
  }

  function row(index: number): PreviewRow {
    const { line = 0, cells = [], leftOut: reason } = rows[index] ?? {};
    const own = inView.filter((read) => read.row === index);
    const unfit = !reason && own.every(({ taken }) => !taken);
    const remarks = reason ? [text.remark[reason]] : own.map(remarkOn).filter(Boolean);
    const lost = (column: number) => own.some((read) => read.column === column && !read.taken);
    const warns = own.some(({ taken, remark }) => !taken || remark === 'odd');
    return {
      line,
      out: Boolean(reason) || unfit,
      ticked: !unfit && (chosen[index] ?? !reason),
      onTick:
        unfit && chosen[index] === undefined
          ? undefined
          : (ticked) => onRow(index, ticked && !unfit),
      cells: !withColumns
        ? [{ role: reason ? 'unused' : 'word', content: plain(own, cells) }]
        : columns.map((column) => ({
            role: lost(column.index) ? 'unused' : (roles[column.index] ?? 'unused'),
            content: (
              <div>
                {pictureButton(own.find((read) => read.column === column.index))}
                <span>{cells[column.index]?.slice(0, 300)}</span>
              </div>
            ),
          })),
      remark: remarks.length > 0 ? { text: remarks.join('; '), warns } : undefined,
    };
  }

  return (
    <>
      <PreviewTable
        label={text.grid}
        roles={ROLES.map((role): [Role, string] => [role, text.roles[role]])}
        columns={
          !withColumns
            ? undefined
            : columns.map((column) => ({
                label: text.column(
                  sheet.reading.header === null ? columnName(column) : columnLetters(column.index),
                ),
                title: columnName(column),
                role: roles[column.index] ?? 'unused',
                onRole: (role: Role) => onRole(column.index, role),
              }))
        }
        rows={shown.map(row)}
      />
      {picking && (
        <PicturePicker
          word={picking.word}
          language={choices.language}
          picture={choices.pictureOf(picking)}
          onChoose={(picture) => choices.choosePicture(picking.word, picture)}
          onClose={() => setPicking(undefined)}
        />
      )}
      {rows.length > most && (
        <Button
          slim
          label={text.more(rows.length - most)}
          onClick={() => setMost(most + MORE_ROWS)}
        />
      )}
      <Switch label={text.showColumns} on={withColumns} onChange={setWithColumns} />
    </>
  );
}
