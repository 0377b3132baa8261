import { useMemo, useState, type ReactNode } from 'react';
import { useText } from '../../../ui/locale/text.ts';
import { TextArea } from '../../../ui/widgets/Field.tsx';
import { PreviewTable } from '../../../ui/widgets/PreviewTable.tsx';
import { Switch } from '../../../ui/widgets/Switch.tsx';
import { nameIn, readNameGrid, rowsOf, type NameGrid } from './names.ts';
import { MAX_PUPIL_NAME } from '../rules/assignment.ts';
import { MAX_CLASS, plainName, type Child } from '../rules/roster.ts';
import '../../../ui/widgets/fields.css';

/** More columns than this are no part of a name, and would only crowd the preview. */
const MOST_COLUMNS = 12;

interface PastedNames {
  /** The names that are ticked. */
  names: string[];
  /** Why they cannot be added, if so. */
  fault: string | undefined;
  /** The text field, and the preview of what is in it. */
  field: ReactNode;
}

/** Names to add to the `known` children. Whoever is on the list already is not ticked. */
export function usePastedNames(
  pasted: string,
  setPasted: (text: string) => void,
  known: readonly Child[] = [],
): PastedNames {
  const { classes: text, importing } = useText();
  const guessed = useMemo(() => readNameGrid(pasted), [pasted]);
  const [chosen, setChosen] = useState<Partial<NameGrid> & { ticks?: Record<number, boolean> }>({});
  const grid = { ...guessed, ...chosen };
  const rows = rowsOf(grid);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ length }) => length)));
  const columns = Array.from({ length: width }, (_, column) => column);
  const roleOf = (column: number) =>
    grid.across || grid.columns.includes(column) ? 'name' : 'unused';
  const listed = new Set(known.map(({ name }) => plainName(name)));

  const read = rows.map((cells, index) => {
    const name = nameIn(cells, grid);
    const remark =
      (index < grid.header && text.header) || (listed.has(plainName(name)) && text.alreadyListed);
    const twice = rows
      .slice(0, Math.min(index, MAX_CLASS))
      .some((above) => nameIn(above, grid) === name);
    return {
      cells,
      name,
      remark: remark || (twice && text.nameTaken),
      ticked: name !== '' && (chosen.ticks?.[index] ?? !remark),
    };
  });
  const names = read.filter(({ ticked }) => ticked).map(({ name }) => name);
  const long = names.find((name) => name.length > MAX_PUPIL_NAME);

  function fault(): string | undefined {
    if (known.length + names.length > MAX_CLASS) return text.tooMany(MAX_CLASS);
    if (long) return text.tooLong(long.slice(0, 60));
    return names.length === 0 ? text.namesMissing : undefined;
  }

  function type(typed: string): void {
    setPasted(typed);
    // The rows may have moved.
    setChosen({});
  }

  const preview = (
    <PreviewTable
      label={importing.grid}
      roles={[
        ['name', text.roles.name],
        ['unused', text.roles.unused],
      ]}
      columns={columns.map((column) => ({
        label: importing.column(rows[grid.header - 1]?.[column] || String(column + 1)),
        role: roleOf(column),
        onRole: (role: string) =>
          setChosen({
            ...chosen,
            columns: columns.filter((each) => (each === column ? role : roleOf(each)) === 'name'),
          }),
      }))}
      rows={read.slice(0, 2 * MAX_CLASS).map(({ cells, name, remark, ticked }, index) => ({
        line: index + 1,
        ticked,
        out: !ticked,
        onTick: name
          ? (on) => setChosen({ ...chosen, ticks: { ...chosen.ticks, [index]: on } })
          : undefined,
        cells: columns.map((column) => ({
          role: roleOf(column),
          content: cells[column]?.slice(0, 100),
        })),
        remark: remark ? { text: remark, warns: false } : undefined,
      }))}
    />
  );
  const several = guessed.rows.some(({ length }) => length > 1);
  const field = (
    <>
      <TextArea label={text.names} rows={4} value={pasted} spellCheck={false} onChange={type} />
      {several && (
        <Switch
          label={text.across}
          on={grid.across}
          onChange={(across) => setChosen({ across, header: across ? 0 : guessed.header })}
        />
      )}
      {/* One plain name needs no preview. */}
      {(several || rows.length > 1 || read[0]?.remark) && preview}
    </>
  );
  return { names, fault: fault(), field };
}
