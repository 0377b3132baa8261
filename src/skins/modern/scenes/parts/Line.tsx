import type { ReactNode } from 'react';

export function Line({ d, ink, width = 2 }: { d: string; ink: string; width?: number }): ReactNode {
  return <path d={d} fill="none" stroke={ink} strokeWidth={width} />;
}
