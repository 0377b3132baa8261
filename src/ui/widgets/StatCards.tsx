import type { ReactNode } from 'react';
import './tables.css';

/** A few large numbers side by side. */
export function StatCards({
  figures,
}: {
  figures: [name: string, value: string | number][];
}): ReactNode {
  return (
    <dl className="big-figures">
      {figures.map(([name, value]) => (
        <div key={name} className="card">
          <dt className="note">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
