import type { ReactNode } from 'react';

/** One stroke of the pen. `order` delays it behind the strokes that come before it. */
export function Stroke({
  d,
  paint,
  order = 0,
}: {
  d: string;
  paint: string;
  order?: number;
}): ReactNode {
  const style = { animationDelay: `${order * 0.14}s` };
  return <path className={`stroke ${paint}`} d={d} pathLength={1} style={style} />;
}
