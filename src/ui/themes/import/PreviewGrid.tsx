import { Fragment, useMemo, useState, type ReactNode } from 'react';
import { columnLetters, columnName } from '../../../formats/import/column-name.ts';
import type { SheetPreview } from '../../../formats/import/sheets.ts';
import { ROLES, type Reading, type Role } from '../../../formats/import/reading.ts';
import type { ReadWord } from '../../../formats/import/rows.ts';
import { useText } from '../../locale/text.ts';
import { Select } from '../../widgets/Select.tsx';
import { Switch } from '../../widgets/Switch.tsx';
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

/** The list as it was read: a role at the head of each column, and a tick beside each row. */
export function PreviewGrid({ sheet, roles, chosen, choices, onRole, onRow }: Props): ReactNode {
  const text = useText().importing;
  const { rows, columns, words } = sheet;
  const [most, setMost] = useState(FIRST_ROWS);
  const [filtered, setFiltered] = useState(false);
  const [picking, setPicking] = useState<ReadWord>();
  const leftOut = useMemo(() => {
    const refused = new Set(
      words.filter(({ taken, remark }) => !taken || remark === 'odd').map(({ row }) => row),
    );
    return [...rows.keys()].filter((index) => rows[index]?.leftOut ?? refused.has(index));
  }, [rows, words]);
  const listed = filtered ? leftOut.length : rows.length;
  const shown = filtered ? leftOut.slice(0, most) : [...rows.slice(0, most).keys()];
  const inView = words.filter(({ row }) => row <= (shown.at(-1) ?? -1));

  function remarkOn({ word, hint, remark, cleaned }: ReadWord): string {
    if (remark) return text.remark[remark];
    return cleaned ? text.becomes([word, hint].filter(Boolean).join(' – ').slice(0, 300)) : '';
  }

  const pictureButton = (read: ReadWord | undefined) =>
    read?.taken && (
      <PictureButton
        word={read.word}
        picture={choices.pictureOf(read)}
        suggested={choices.suggestedFor(read)}
        onClick={() => setPicking(read)}
      />
    );

  function row(index: number): ReactNode {
    const { line = 0, cells = [], leftOut: reason } = rows[index] ?? {};
    const own = inView.filter((read) => read.row === index);
    const unfit = !reason && own.every(({ taken }) => !taken);
    const remarks = reason ? [text.remark[reason]] : own.map(remarkOn).filter(Boolean);
    const lost = (column: number) => own.some((read) => read.column === column && !read.taken);
    return (
      <Fragment key={index}>
        <tr data-out={Boolean(reason) || unfit}>
          <th scope="row" rowSpan={remarks.length > 0 ? 2 : 1}>
            <label>
              <input
                type="checkbox"
                aria-label={text.takeLine(line)}
                checked={!unfit && (chosen[index] ?? !reason)}
                disabled={unfit && chosen[index] === undefined}
                onChange={({ target }) => onRow(index, target.checked && !unfit)}
              />
              {line}
            </label>
          </th>
          {columns.map((column) => (
            <td
              key={column.index}
              dir="auto"
              data-role={lost(column.index) ? 'unused' : (roles[column.index] ?? 'unused')}
            >
              <div>
                {pictureButton(own.find((read) => read.column === column.index))}
                <span>{cells[column.index]?.slice(0, 300)}</span>
              </div>
            </td>
          ))}
        </tr>
        {remarks.length > 0 && (
          <tr
            className="remark"
            data-out={own.some(({ taken, remark }) => !taken || remark === 'odd')}
          >
            <td colSpan={columns.length}>{remarks.join('; ')}</td>
          </tr>
        )}
      </Fragment>
    );
  }

  return (
    <>
      <div className="preview-grid">
        <table aria-label={text.grid}>
          <thead>
            <tr>
              <th scope="col">
                <span className="unseen">{text.take}</span>
              </th>
              {columns.map((column) => (
                <th
                  key={column.index}
                  scope="col"
                  title={columnName(column)}
                  data-role={roles[column.index] ?? 'unused'}
                >
                  <Select
                    label={text.column(
                      sheet.reading.header === null
                        ? columnName(column)
                        : columnLetters(column.index),
                    )}
                    options={ROLES.map((role) => [role, text.roles[role]])}
                    value={roles[column.index] ?? 'unused'}
                    onChange={(role) => onRole(column.index, role)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{shown.map(row)}</tbody>
        </table>
      </div>
      {picking && (
        <PicturePicker
          word={picking.word}
          language={choices.language}
          picture={choices.pictureOf(picking)}
          onChoose={(picture) => choices.choosePicture(picking.word, picture)}
          onClose={() => setPicking(undefined)}
        />
      )}
      {listed > most && (
        <button className="button slim" onClick={() => setMost(most + MORE_ROWS)}>
          {text.more(listed - most)}
        </button>
      )}
      {(leftOut.length > 0 || filtered) && rows.length > FIRST_ROWS && (
        <Switch label={text.onlyLeftOut(leftOut.length)} on={filtered} onChange={setFiltered} />
      )}
    </>
  );
}
