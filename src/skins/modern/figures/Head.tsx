import type { ReactNode } from 'react';
import type { Hat } from '../../../rules/hats.ts';
import type { Mood } from '../../figure.ts';
import { Face } from './Face.tsx';
import { PrizeHat } from './PrizeHat.tsx';

const STRAW_HAT = (
  <g className="part" transform="rotate(-6)">
    <path className="hat" d="M-23 -27q0 -17 6 -26q8 4 16 1t17 -2q7 10 7 27z" />
    <path className="shirt" d="M-22.5 -37q22 5 45 0l.5 10h-46z" />
    <path
      className="hat"
      d="M-45 -20q3 -11 22 -10q23 5 46 0q19 -2 23 8l-7 0l2 4q-41 -8 -78 1l1 -4z"
    />
  </g>
);

interface Props {
  /** Null until he has been given it. */
  hat: Hat | null;
  mood: Mood;
  hit: number | null;
}

/** A sack with straw for hair, 62 units wide around the origin. */
export function Head({ hat, mood, hit }: Props): ReactNode {
  return (
    <g className="head">
      <path
        className="straw"
        d="M-26 -24l-16 12l9 0l-9 13l9 -3l-4 14l10 -7h54l10 7l-4 -14l9 3l-9 -13l9 0l-16 -12z"
      />
      {hat === null && (
        <path className="straw" d="M-9 -28l-8 -13l10 5l1 -12l6 10l7 -9l0 11l10 -5l-8 13z" />
      )}
      <path
        className="sack"
        d="M0 -31c20 0 31 13 31 32c0 21 -13 30 -31 30s-31 -9 -31 -30c0 -19 11 -32 31 -32z"
      />
      <Face mood={mood} hit={hit} />
      {hat === 'straw' && STRAW_HAT}
      {hat && hat !== 'straw' && <PrizeHat hat={hat} />}
    </g>
  );
}
