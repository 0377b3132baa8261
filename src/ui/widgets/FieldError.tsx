import type { ReactNode } from 'react';

/** Always on the page, so that a screen reader says what comes to stand in it. */
export function FieldError({ children }: { children: ReactNode }): ReactNode {
  return <output className={children ? 'warning' : undefined}>{children}</output>;
}
