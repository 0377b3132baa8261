import type { ReactNode } from 'react';
import type { FigureState } from '../../figure.ts';
import { Bird } from './Bird.tsx';
import { COLOURS } from '../colours.ts';
import { PARTS } from './parts.ts';
import { Scarecrow } from './Scarecrow.tsx';

const ABOVE_DESK = PARTS.filter((part) => !/leg/.test(part));

function Candle({ index, lit }: { index: number; lit: boolean }): ReactNode {
  // They stand in turn to his right and left, and go out from the outside in.
  const x = 196 + (index % 2 ? -1 : 1) * (62 + Math.floor(index / 2) * 18);
  const height = 20 + ((index * 7) % 5) * 4;
  return (
    <g className="candle" data-lit={lit || undefined} transform={`translate(${x} ${262 - height})`}>
      {lit && <circle className="glow" cy="-10" r="13" />}
      <path d="M0 0v-4" />
      <rect x="-5" width="10" height={height} rx="2" fill={COLOURS[index % COLOURS.length]} />
      {lit ? (
        <path className="gold" d="M0 -19q6 8 5 11a5 5 0 0 1 -10 0q-1 -3 5 -11z" />
      ) : (
        <path className="smoke" d="M0 -8q-4 -4 0 -8t0 -8" />
      )}
    </g>
  );
}

/** He reads by candlelight, and each miss blows a candle out. */
export function Candles(state: FigureState): ReactNode {
  const { status, misses, limit, hit } = state;
  const left = status === 'lost' ? 0 : limit - misses;
  return (
    <g className="candles whole">
      <g transform="translate(196 204) scale(.8)">
        <g className="dance">
          <Scarecrow state={state} parts={ABOVE_DESK} />
        </g>
      </g>
      {Array.from({ length: limit }, (_, index) => (
        <Candle key={index} index={index} lit={index < left} />
      ))}
      <path className="beam" d="M64 270h272v20h-272z" />
      <rect className="wood" x="54" y="261" width="288" height="10" rx="4" />
      <path className="denim" d="M196 261l-30 -3l-2 -21q20 -2 32 5q12 -7 32 -5l-2 21z" />
      <path className="thread" d="M196 244v15M172 245l16 3M220 245l-16 3" />
      <g transform="translate(64 261) scale(.8)">
        <Bird hit={hit} />
      </g>
    </g>
  );
}
