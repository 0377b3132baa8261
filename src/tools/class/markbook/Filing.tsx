import { useState, type ReactNode } from 'react';
import { isoOf, parseDay } from '../../../rules/days.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Field } from '../../../ui/widgets/Field.tsx';
import { Select } from '../../../ui/widgets/Select.tsx';
import { NewRoster } from '../roster/NewRoster.tsx';
import { useRosterList } from '../roster/rosters.ts';
import type { Markbook } from '../rules/marks.ts';

type Filed = Pick<Markbook, 'day' | 'roster'>;

/** An assignment's class and date. */
export function Filing({
  day,
  roster,
  onChange,
}: Filed & { onChange: (change: Filed) => void }): ReactNode {
  const text = useText().classes;
  const rosters = useRosterList();
  const [adding, setAdding] = useState(false);
  // A date is unsound for most of the time that it is being typed.
  const [typed, setTyped] = useState(day === undefined ? '' : isoOf(day));

  function type(iso: string): void {
    setTyped(iso);
    const parsed = parseDay(iso);
    if (parsed !== undefined && parsed > 0) onChange({ day: parsed });
  }

  return (
    <div className="fields filing">
      <Select<string | undefined | null>
        label={text.class}
        options={[
          [undefined, text.none],
          ...rosters.map(({ id, name }) => [id, name] as const),
          [null, `${text.create} …`],
        ]}
        value={rosters.find(({ id }) => id === roster)?.id}
        onChange={(id) => (id === null ? setAdding(true) : onChange({ roster: id }))}
      />
      <Field type="date" label={text.date} value={typed} onChange={type} />
      {adding && (
        <NewRoster onSaved={(id) => onChange({ roster: id })} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}
