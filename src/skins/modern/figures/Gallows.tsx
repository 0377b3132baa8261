import type { ReactNode } from 'react';
import type { FigureState, Layered } from '../../figure.ts';
import { Bird } from './Bird.tsx';
import { Heap, STRAW } from './Heap.tsx';
import { partsOf } from './parts.ts';
import { Scarecrow } from './Scarecrow.tsx';

const TIMBER = (
  <>
    <ellipse className="shade" cx="98" cy="258" rx="46" ry="5" />
    <path
      className="beam"
      d="M97 78l38 -38h13l-51 51zM90 222l-22 26h13l9 -11zM102 222l22 26h-13l-9 -11z"
    />
    <rect className="wood" x="88" y="22" width="16" height="230" rx="4" />
    <rect className="wood" x="74" y="30" width="160" height="15" rx="4" />
    <rect className="wood" x="60" y="246" width="72" height="12" rx="4" />
    <path className="grain" d="M94 104v30M99 122v34M95 182v22M150 36h26M164 40h22" />
    <circle className="ink" cx="96" cy="37.5" r="2" />
  </>
);

/** On the ground before the first miss, and again when the round is over. */
function OnTheGround({ state }: { state: FigureState }): ReactNode {
  const scarecrow = <Scarecrow state={state} />;
  if (state.status !== 'lost') {
    return (
      <g transform="translate(204 150) scale(.84)">
        <g className={state.status === 'won' ? 'whole leap' : 'whole standing'}>
          <g className="dance">{scarecrow}</g>
        </g>
      </g>
    );
  }
  return (
    <g transform="translate(206 258) scale(.9)">
      <ellipse className="shade" cy="2" rx="78" ry="6" />
      <path className="straw heap" d={STRAW} />
      <g className="whole flop">
        <g transform="scale(1 .88) rotate(-13) translate(0 -94)">{scarecrow}</g>
      </g>
      <path
        className="straw heap"
        d="M-12 9l16 -3l1 3l-16 3zM-84 4l14 -4l1 3l-14 4zM72 1l14 3l-1 3l-14 -3z"
      />
      <g transform="translate(-44 -130) rotate(-20)">
        <Bird hit={null} />
      </g>
    </g>
  );
}

/** He hangs by his braces from a coat hanger, like washing. */
export function Gallows({ layer, ...state }: Layered): ReactNode {
  const [still, moving] = [layer !== 'moving', layer !== 'still'];
  const parts = partsOf(state);
  const hoisted = state.status === 'playing' && parts.length > 0;
  return (
    <g className={moving ? 'gallows' : undefined}>
      {still && TIMBER}
      {still && hoisted && <Heap state={state} hoisted={parts} />}
      {(hoisted ? moving : still) && (
        <g transform="translate(206 44) scale(.9)">
          <g className="swing">
            <path d="M0 0v12" />
            <path
              className="wood"
              d="M0 9q34 2 62 13a3.5 3.5 0 0 1 -2 7q-28 -10 -60 -11q-32 1 -60 11a3.5 3.5 0 0 1 -2 -7q28 -11 62 -13z"
            />
            {hoisted ? (
              <g className="hoist" transform="translate(0 88)">
                <Scarecrow state={state} parts={parts} hoisted />
              </g>
            ) : (
              <path className="gold patch" d="M-61 27h7v11h-7zM54 27h7v11h-7z" />
            )}
          </g>
        </g>
      )}
      {still && state.status !== 'lost' && (
        <g transform="translate(160 29)">
          <Bird hit={state.hit} />
        </g>
      )}
      {still && !hoisted && state.status !== 'lost' && (
        <ellipse className="shade" cx="204" cy="259" rx="30" ry="4" />
      )}
      {moving && !hoisted && <OnTheGround key={state.status} state={state} />}
    </g>
  );
}
