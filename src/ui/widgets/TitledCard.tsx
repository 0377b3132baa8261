import type { ReactNode } from 'react';
import { Icon } from '../icons/Icon.tsx';

interface Props {
  title: string;
  icon?: string;
  className?: string;
  children: ReactNode;
}

export function TitledCard({ title, icon, className = '', children }: Props): ReactNode {
  return (
    <section className={`card ${className}`}>
      <h2>
        {icon && <Icon path={icon} />}
        {title}
      </h2>
      {children}
    </section>
  );
}
