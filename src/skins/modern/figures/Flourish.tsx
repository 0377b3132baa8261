import type { ReactNode } from 'react';
import type { Cheer } from '../../figure.ts';
import { Bird } from './Bird.tsx';
import { COLOURS } from '../colours.ts';
import { FRAME } from './frame.ts';
import './flourish.css';

const SPARKLES = [
  '128 96 1',
  '292 70 1.3',
  '304 170 0.9',
  '118 196 1.2',
  '250 30 0.8',
  '150 140 0.6',
];
const FLOCK = ['92 150 -14', '132 100 -6', '262 78 8', '308 118 16', '318 190 10'];
const DROPS = ['140 104 -50', '128 134 -80', '266 104 50', '278 134 80'];

const placed = (spot: string, how: 'scale' | 'rotate'): string =>
  spot.replace(/(\S+ \S+) (\S+)/, `translate($1) ${how}($2)`);

const PICTURES: Record<Cheer, ReactNode> = {
  flawless: SPARKLES.map((spot) => (
    <path
      key={spot}
      className="gold patch"
      transform={placed(spot, 'scale')}
      d="M0 -13q2 11 13 13q-11 2 -13 13q-2 -11 -13 -13q11 -2 13 -13z"
    />
  )),
  close: DROPS.map((spot) => (
    <path
      key={spot}
      className="feathers patch"
      transform={placed(spot, 'rotate')}
      d="M0 9q-7 -9 -6 -13a6 6 0 0 1 12 0q1 4 -6 13z"
    />
  )),
  // The bird has fetched his friends.
  run: FLOCK.map((spot, index) => (
    <g
      key={spot}
      transform={`${placed(spot, 'rotate')} scale(${index < 2 ? 1 : -1} 1)`}
      style={{ '--feathers': COLOURS[index] }}
    >
      <Bird hit={null} />
    </g>
  )),
};

/** What goes with a special win. Its style sheet also has his moves and the bird's. */
export function Flourish({ cheer }: { cheer: Cheer }): ReactNode {
  return (
    <div className="flourish">
      <svg {...FRAME} className="figure">
        {PICTURES[cheer]}
      </svg>
    </div>
  );
}
