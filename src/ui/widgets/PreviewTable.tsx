import { Fragment, type ReactNode } from 'react';
import { useText } from '../locale/text.ts';
import { Select } from './Select.tsx';
import './preview-table.css';

export interface PreviewColumn<Role> {
  label: string;
  title?: string;
  role: Role;
  onRole: (role: Role) => void;
}

export interface PreviewRow {
  line: number;
  ticked: boolean;
  /** Whether it is shown as left out. */
  out: boolean;
  /** Left out if it cannot be ticked. */
  onTick?: (ticked: boolean) => void;
  cells: { role: string; content: ReactNode }[];
  remark?: { text: string; warns: boolean };
}

interface Props<Role> {
  label: string;
  /** What a column can be, with its name. One that is left out is `unused`. */
  roles: [Role, string][];
  /** Without them the rows are plain, with no head. */
  columns?: PreviewColumn<Role>[];
  rows: PreviewRow[];
}

/** Pasted or imported text as it was read: a role at the head of each column, and a tick beside each row. */
export function PreviewTable<Role extends string>({
  label,
  roles,
  columns,
  rows,
}: Props<Role>): ReactNode {
  const text = useText().importing;
  return (
    <div className="preview-grid">
      <table aria-label={label}>
        {columns && (
          <thead>
            <tr>
              <th scope="col">
                <span className="unseen">{text.take}</span>
              </th>
              {columns.map((column, index) => (
                <th key={index} scope="col" title={column.title} data-role={column.role}>
                  <Select
                    label={column.label}
                    options={roles}
                    value={column.role}
                    onChange={column.onRole}
                  />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ line, ticked, out, onTick, cells, remark }, index) => (
            <Fragment key={index}>
              <tr data-out={out}>
                <th scope="row" rowSpan={remark ? 2 : 1}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={text.takeLine(line)}
                      checked={ticked}
                      disabled={!onTick}
                      onChange={({ target }) => onTick?.(target.checked)}
                    />
                    {line}
                  </label>
                </th>
                {cells.map(({ role, content }, column) => (
                  <td key={column} dir="auto" data-role={role}>
                    {content}
                  </td>
                ))}
              </tr>
              {remark && (
                <tr className="remark" data-out={remark.warns}>
                  <td colSpan={cells.length}>{remark.text}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
