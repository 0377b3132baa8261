import { Suspense, type ReactNode } from 'react';
import { idle } from '../../platform/idle.ts';
import { optional } from '../optional.ts';
import { moodOf, type Scene } from '../scene.ts';
import { Gallows } from './Gallows.tsx';
import { Meadow } from './Meadow.tsx';
import './figure.css';
import './motion.css';

const FIGURES = { gallows: Gallows, balloons: optional(() => import('./Balloons.tsx')) };
const Fidgets = optional<Scene>(() => idle().then(() => import('./Fidgets.tsx')));

const FRAME = {
  viewBox: '52 -4 288 284',
  preserveAspectRatio: 'xMidYMax meet',
  'aria-hidden': true,
};

/** A picture of its own, so that it is neither rendered nor painted again when the figure moves. */
const BACKDROP = (
  <svg {...FRAME} className="figure backdrop">
    <Meadow />
  </svg>
);

export function Figure(scene: Scene): ReactNode {
  const Picture = FIGURES[scene.figure];
  return (
    <>
      {BACKDROP}
      <svg {...FRAME} className="figure" data-mood={moodOf(scene)}>
        <Suspense>
          <Fidgets key={`${scene.status} ${scene.misses} ${scene.hit}`} {...scene} />
        </Suspense>
        <Suspense>
          <Picture {...scene} />
        </Suspense>
      </svg>
    </>
  );
}
