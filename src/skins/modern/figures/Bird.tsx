import type { ReactNode } from 'react';

/** The onlooker, standing on the origin. He hops at a hit, even before anyone else is there. */
export function Bird({ hit }: { hit: number | null }): ReactNode {
  return (
    <g className="bird">
      <g key={hit} className={hit === null ? undefined : 'hop'}>
        <path d="M-2 -4v4M3 -4v4" />
        <path className="gold" d="M9 -19l7 2.5l-7 3z" />
        <path className="feathers" d="M-17 -18q6 3 11 1q1 -7 8 -7t8 9q0 11 -10 11q-13 0 -17 -14z" />
        <path className="wing" d="M1 -13q-3 6 -9 1" />
        <circle className="ink" cx="4.5" cy="-18" r="1.4" />
      </g>
    </g>
  );
}
