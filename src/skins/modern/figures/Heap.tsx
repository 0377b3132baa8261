import type { ReactNode } from 'react';
import type { FigureState } from '../../figure.ts';
import { Fallen } from './Drawn.tsx';
import type { Part } from './parts.ts';

/** Where each part lies on a full heap, and how it looks there. The last to be hoisted lie lowest. */
const LYING: Partial<Record<Part, [x: number, y: number, turn: number, paint: string, d: string]>> =
  {
    'right-boot': [50, -9, 0, 'boot', 'M-6 -9h12v7q15 1 15 12h-28z'],
    'left-boot': [-56, -8, -80, 'boot', 'M-6 -9h12v7q15 1 15 12h-28z'],
    'right-leg': [27, -11, -72, 'denim', 'M-8 -10a8 8 0 0 1 17 0l1 24q-9 3 -19 0z'],
    'left-leg': [-24, -10, 80, 'denim', 'M-8 -10a8 8 0 0 1 17 0l1 24q-9 3 -19 0z'],
    'right-hand': [47, -33, -120, 'white', 'M-4 -6q-8 1 -7 6q1 3 4 1q0 9 7.5 9t7 -9q0 -5 -3 -7z'],
    'right-arm': [28, -27, -108, 'shirt', 'M-7 -12a7 7 0 0 1 14 0l2 27q-9 3 -17 0z'],
    'left-hand': [-49, -24, 70, 'white', 'M-4 -6q-8 1 -7 6q1 3 4 1q0 9 7.5 9t7 -9q0 -5 -3 -7z'],
    'left-arm': [-29, -28, 76, 'shirt', 'M-7 -12a7 7 0 0 1 14 0l2 27q-9 3 -17 0z'],
    shorts: [2, -14, 8, 'denim', 'M-20 -10q20 4 40 0l-1 20h-16l-3 -4l-3 4h-16z'],
    torso: [0, -35, -6, 'shirt', 'M-10 -12q-12 3 -13 22q23 6 46 0q-1 -19 -13 -22q-10 6 -20 0z'],
    patch: [0, -33, -6, 'gold patch', 'M0 7q-9 -6 -7 -11t7 -1q5 -4 7 1t-7 11z'],
    hat: [-4, -49, -12, 'hat', 'M-30 4q6 -7 15 -6q1 -15 15 -15t15 15q9 -1 15 6z'],
  };

export const STRAW =
  'M-66 0l8 -9l-7 -7l14 -1l-3 -12l13 4l3 -13l38 -8l34 8l5 12l13 -5l-3 13l14 0l-6 8l10 10z';

/** What is not yet hoisted lies beneath the gallows, as straw and clothes. */
export function Heap({
  state,
  hoisted,
}: {
  state: FigureState;
  hoisted: readonly Part[];
}): ReactNode {
  const size = 1 - state.misses / state.limit;
  return (
    <g transform="translate(206 259) scale(.9)">
      <ellipse className="shade" rx={30 + 44 * size} ry="5" />
      <g className="pile scarecrow" data-heap={state.limit - state.misses}>
        <path
          className="straw"
          d={STRAW}
          transform={`scale(${0.4 + 0.7 * size} ${0.15 + 0.95 * size})`}
        />
        {state.drawing ? (
          <Fallen state={state} />
        ) : (
          Object.entries(LYING).map(
            ([part, [x, y, turn, paint, d]]) =>
              !hoisted.includes(part as Part) && (
                <path
                  key={part}
                  className={paint}
                  d={d}
                  transform={`translate(${x} ${y * (0.45 + 0.65 * size)}) rotate(${turn})`}
                />
              ),
          )
        )}
      </g>
    </g>
  );
}
