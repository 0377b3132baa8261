import type { ReactNode } from 'react';
import { Icon } from '../icons/Icon.tsx';
import './fields.css';

/** Stands in for a list with nothing in it, and says what to do. */
export function Empty({
  icon,
  title,
  advice,
}: {
  icon: string;
  title: string;
  advice: string;
}): ReactNode {
  return (
    <section className="card empty">
      <Icon path={icon} />
      <h2>{title}</h2>
      <p>{advice}</p>
    </section>
  );
}
