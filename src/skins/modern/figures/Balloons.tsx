import type { ReactNode } from 'react';
import type { Layered } from '../../figure.ts';
import { Bird } from './Bird.tsx';
import { COLOURS } from '../colours.ts';
import { PARTS } from './parts.ts';
import { Scarecrow } from './Scarecrow.tsx';

/** Where his raised hand holds the strings. */
const HAND = '52 16';
const GOLDEN_ANGLE = 2.4;
const ABOVE_WATER = PARTS.filter((part) => !/leg/.test(part));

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
export function Balloons({ layer, ...state }: Layered): ReactNode {
  const [still, moving] = [layer !== 'moving', layer !== 'still'];
  const { status, misses, limit, hit } = state;
  const left = status === 'lost' ? 0 : limit - misses;
  const height = { playing: 122 + (24 * misses) / limit, won: 120, lost: 188 }[status];
  const outermostFirst = Array.from({ length: limit }, (_, index) => limit - 1 - index);
  return (
    <g className={moving ? 'balloons whole' : undefined} transform="translate(14 0)">
      {still && (
        <>
          <path className="shirt" d="M70 256v8a90 14 0 0 0 180 0v-8z" />
          <ellipse className="white" cx="160" cy="256" rx="90" ry="14" />
          <ellipse className="water" cx="160" cy="256" rx="83" ry="10" />
        </>
      )}
      {moving && (
        <g className="flight" style={{ transform: `translate(150px, ${height}px) scale(0.8)` }}>
          {outermostFirst.map((index) => (
            <Balloon key={index} index={index} limit={limit} popped={index >= left} />
          ))}
          <Scarecrow state={state} parts={status === 'lost' ? ABOVE_WATER : PARTS} />
          {status === 'lost' && (
            <g transform="translate(-8 -54) scale(1.2)">
              <Bird hit={null} />
            </g>
          )}
        </g>
      )}
      {status === 'lost' ? (
        <>
          <path className="water front" d="M120 250q8 4 15 1t15 0t15 0t15 -1v14q-30 3 -60 0z" />
          <path className="ripple" d="M110 254q40 14 80 0M90 256l8 2M220 256l-8 2" />
          <path
            className="splash"
            d="M112 246q-6 -16 -18 -18M188 246q6 -16 18 -18M104 252q-10 -8 -20 -6M196 252q10 -8 20 -6"
          />
        </>
      ) : (
        still && (
          <>
            <path className="ripple" d="M100 256h22M160 261h30M206 254h14" />
            <g transform="translate(276 256) scale(-1 1)">
              <Bird hit={hit} />
            </g>
          </>
        )
      )}
    </g>
  );
}
