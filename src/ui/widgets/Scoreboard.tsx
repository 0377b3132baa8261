import type { ReactNode } from 'react';

interface Props {
  className: string;
  /** The score comes first. */
  figures: [name: string, value: number][];
}

export function Scoreboard({ className, figures }: Props): ReactNode {
  return (
    <dl className={className}>
      {figures.map(([name, value], index) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd data-score={index === 0 ? value : undefined}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
