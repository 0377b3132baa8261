import type { ReactNode } from 'react';

/** Draws one of the line icons, all of which are paths on a grid of 24. */
export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
