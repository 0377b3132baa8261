import { Suspense, type ReactNode } from 'react';
import type { Hat } from '../../../rules/hats.ts';
import { AT_REST, type FigureState } from '../../figure.ts';
import type { JourneyLook } from '../../skin.ts';
import { Backdrop } from '../Backdrop.tsx';
import { Bird } from '../figures/Bird.tsx';
import { COLOURS } from '../colours.ts';
import { Fidgets } from '../figures/Fidgets.tsx';
import { FRAME } from '../figures/frame.ts';
import { Head } from '../figures/Head.tsx';
import { JourneyMap } from './JourneyMap.tsx';
import { Scarecrow } from '../figures/Scarecrow.tsx';

function Portrait({ hat }: { hat: Hat }): ReactNode {
  return (
    <svg className="figure portrait" viewBox="-54 -74 108 110" aria-hidden="true">
      <g className="whole">
        <Head hat={hat} mood="calm" hit={null} />
      </g>
    </svg>
  );
}

const FIREWORKS = ['110 50', '215 22', '320 -20', '20 20', '410 60', '150 -60', '270 -110'];
const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);

/** Home again: he dances on a bale of straw under fireworks, with no gallows in sight. */
function Finale({ hat }: { hat: Hat }): ReactNode {
  const state: FigureState = { ...AT_REST, hat, status: 'won' };
  return (
    <>
      <svg {...FRAME} className="backdrop at-night">
        <Backdrop scene={state.scene} night />
        {FIREWORKS.map((at, index) => (
          <g
            key={at}
            transform={`translate(${at})`}
            stroke={COLOURS[index % COLOURS.length]}
            strokeWidth="2.5"
          >
            {RAYS.map((angle) => (
              <path
                key={angle}
                transform={`rotate(${angle})`}
                d={angle % 60 ? 'M0 9v9M0 24v.1' : 'M0 12v14M0 32v.1'}
              />
            ))}
          </g>
        ))}
      </svg>
      <svg {...FRAME} className="figure" data-mood="happy">
        <Suspense>
          <Fidgets {...state} />
        </Suspense>
        <g className="whole">
          <path className="straw" d="M140 268v-26q0 -8 8 -8h104q8 0 8 8v26z" />
          <path className="grain" d="M150 246h14M182 256h30M236 246h14M190 244h18M148 260h12" />
          <path className="beam" d="M168 234h6v34h-6zM226 234h6v34h-6z" />
          <g transform="translate(200 112) scale(.94)">
            <g className="dance">
              <Scarecrow state={state} />
            </g>
          </g>
          <g transform="translate(104 266) scale(1.5)">
            <Bird hit={null} />
          </g>
        </g>
      </svg>
    </>
  );
}

export const look: JourneyLook = { Map: JourneyMap, Portrait, Finale };
