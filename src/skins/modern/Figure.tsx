import { Suspense, type ReactNode } from 'react';
import { optional } from '../optional.ts';
import { moodOf, type Scene } from '../scene.ts';
import { Gallows } from './Gallows.tsx';
import { Meadow } from './Meadow.tsx';
import './figure.css';
import './motion.css';

const FIGURES = { gallows: Gallows, balloons: optional(() => import('./Balloons.tsx')) };

export function Figure(scene: Scene): ReactNode {
  const Picture = FIGURES[scene.figure];
  return (
    <svg
      className="figure"
      viewBox="52 -4 268 284"
      preserveAspectRatio="xMidYMax meet"
      data-mood={moodOf(scene)}
      aria-hidden="true"
    >
      <Meadow />
      <Suspense>
        <Picture {...scene} />
      </Suspense>
    </svg>
  );
}
