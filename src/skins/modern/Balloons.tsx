import type { ReactNode } from 'react';
import { moodOf, type Scene } from '../scene.ts';
import { Bird } from './Bird.tsx';
import { COLOURS } from './colours.ts';
import { Fellow } from './Fellow.tsx';
import { PARTS } from './parts.ts';

/** Where his raised hand holds the strings. */
const HAND = '50 18';
const GOLDEN_ANGLE = 2.4;
const ABOVE_WATER = PARTS.filter((part) => !/shorts|leg/.test(part));

/** They sit like the seeds of a sunflower and pop from the outside in, so the bunch stays round. */
function Balloon({
  index,
  limit,
  popped,
}: {
  index: number;
  limit: number;
  popped: boolean;
}): ReactNode {
  const distance = Math.sqrt((index + 0.2) / limit);
  const x = 50 + 74 * distance * Math.cos(index * GOLDEN_ANGLE);
  const y = -92 + 36 * distance * Math.sin(index * GOLDEN_ANGLE);
  const size = 1.45 - limit * 0.035;
  const colour = COLOURS[index % COLOURS.length];
  return (
    <>
      {!popped && <path className="string" d={`M${HAND}Q50 -30 ${x} ${y + 23 * size}`} />}
      <g transform={`translate(${x} ${y}) rotate(${(x - 50) / 4}) scale(${size})`}>
        {popped ? (
          <path
            className="burst"
            stroke={colour}
            d="M0 -10v-9M0 10v9M10 0h9M-10 0h-9M7 7l6 6M-7 7l-6 6M7 -7l6 -6M-7 -7l-6 -6"
          />
        ) : (
          <g className="balloon">
            <path
              fill={colour}
              d="M0 19c-9 -2 -16 -11 -16 -21a16 17 0 0 1 32 0c0 10 -7 19 -16 21l3 4h-6z"
            />
            <path className="shine" d="M-10 -5q1 -6 6 -8" />
          </g>
        )}
      </g>
    </>
  );
}

/** The gentle figure: each miss pops a balloon, and the last one gets him wet. */
export default function Balloons(scene: Scene): ReactNode {
  const { status, misses, limit, hit } = scene;
  const left = status === 'lost' ? 0 : limit - misses;
  const height = { playing: 122 + (24 * misses) / limit, won: 120, lost: 204 }[status];
  const outermostFirst = Array.from({ length: limit }, (_, index) => limit - 1 - index);
  return (
    <g className="balloons" transform="translate(14 0)">
      <ellipse className="water" cx="160" cy="260" rx="92" ry="16" />
      <g className="flight" style={{ transform: `translate(150px, ${height}px) scale(0.8)` }}>
        <g className="float">
          {outermostFirst.map((index) => (
            <Balloon key={index} index={index} limit={limit} popped={index >= left} />
          ))}
          <Fellow parts={status === 'lost' ? ABOVE_WATER : PARTS} mood={moodOf(scene)} hit={hit} />
          {status === 'lost' && (
            <g transform="translate(-4 -38) scale(1.2)">
              <Bird hit={null} />
            </g>
          )}
        </g>
      </g>
      {status === 'lost' ? (
        <>
          <path className="water front" d="M112 256q10 5 19 1t19 0t19 0t19 -1v18q-38 4 -76 0z" />
          <path className="ripple" d="M104 256q46 20 92 0M88 262l8 3M214 262l-8 3" />
          <path
            className="splash"
            d="M112 246q-6 -16 -18 -18M188 246q6 -16 18 -18M104 252q-10 -8 -20 -6M196 252q10 -8 20 -6"
          />
        </>
      ) : (
        <>
          <path className="ripple" d="M100 258h22M170 266h30M206 256h14" />
          <g transform="translate(276 256) scale(-1 1)">
            <Bird hit={hit} />
          </g>
        </>
      )}
    </g>
  );
}
