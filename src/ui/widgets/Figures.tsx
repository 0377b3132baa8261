import type { ReactNode } from 'react';

interface Props {
  className: string;
  figures: [name: string, value: number | string, isScore?: boolean][];
}

/** A few numbers with their names. The first is lit once it is above zero. */
export function Figures({ className, figures }: Props): ReactNode {
  return (
    <dl className={className}>
      {figures.map(([name, value, isScore], index) => (
        <div key={index} data-lit={(index === 0 && Number(value) > 0) || undefined}>
          <dt>{name}</dt>
          <dd data-score={isScore ? value : undefined}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
