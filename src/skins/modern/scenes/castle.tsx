import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import {
  Dots,
  Fir,
  Flowers,
  Glow,
  HighSky,
  LAMPLIGHT,
  Lawn,
  place,
  Ridge,
  Several,
  Tree,
  type Spot,
  type ThingProps,
} from './parts/outdoors.tsx';
import { shades, type SceneProps } from './parts/sky.tsx';

function Tower({ at, night, height = 56 }: ThingProps & { height?: number }): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`${place(at)} translate(0 ${-height})`}>
      <path d={`M-11 0h22v7l-2 3V${height}h-18V10l-2 -3z`} fill={shade('#f6eee9', '#9893c3')} />
      <path d={`M4 0h7v7l-2 3V${height}h-5z`} fill={shade('#e4dae3', '#8581b5')} />
      <path d="M-.6 -24v-15q4 -2 7 1t8 1q-3 6 -8 5t-5.8 0v8z" fill={shade('#f58f8a', '#c47c9e')} />
      <path d="M-14 1q10 -12 14 -28q4 16 14 28q-14 3 -28 0z" fill={shade('#969fe0', '#7c6cc4')} />
      {night && <Glow at="0 18" size={22} />}
      <path d="M-3 23v-7a3 3 0 0 1 6 0v7z" fill={shade('#a59fc6', LAMPLIGHT)} />
    </g>
  );
}

function Keep({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <Tower at={[0, 0, 1.1]} height={84} night={night} />
      <path d={`M-21 0v-58${'h6v4h6v-4'.repeat(3)}h6V0z`} fill={shade('#ddd3df', '#7c78ad')} />
      <path d={`M-27 0v-38${'h6v5h6v-5'.repeat(4)}h6V0z`} fill={shade('#ece3e6', '#8d89bb')} />
      <Line d="M-9 -44v-3M9 -44v-3" ink={shade('#a59fc6', LAMPLIGHT)} width={4} />
      <Line d="M-17 -26h5m24 -2h5m-3 19h4m-36 -2h4" ink={shade('#d6cad8', '#7c78ad')} width={2.4} />
      {night && <Glow at="0 -12" size={40} />}
      <path d="M-9 0v-15a9 9 0 0 1 18 0v15z" fill={shade('#c59f7e', '#f7c877')} />
      <Line
        d="M-3 -1v-22m6 0v22M-8.5 -14h17m-17 7h17"
        ink={shade('#ab8568', '#b48a77')}
        width={1}
      />
      <Several
        of={Tower}
        night={night}
        at={[
          [-28, 0],
          [28, 0],
        ]}
      />
    </g>
  );
}

function Dragon({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const skin = shade('#b58fdd', '#a088cf');
  const horn = shade('#ffdf94', '#dcc5ae');
  return (
    <g transform={place(at)}>
      <path
        d="M3 -19q3 -17 19 -16q-3 4 -1 9q-5 0 -5 5q-4 -1 -6 5zM22 -13l6 -8l2 10z"
        fill={shade('#f7aebf', '#bd86b5')}
      />
      <path
        d="M-8 0c-9 -12 -2 -26 5 -26c10 0 12 14 17 18q8 3 11 -6l3 1q-1 13 -14 13z"
        fill={skin}
      />
      <ellipse cx="-4" cy="-10" rx="5.5" ry="8.5" fill={horn} />
      <Line d="M-12 -1h5M1 -1h6M4 -15l-4 3" ink={shade('#a078cf', '#8d74c0')} width={4} />
      <g transform={night ? 'translate(-11 -11) rotate(-14)' : 'translate(-5 -29)'}>
        <path d="M-4 -7l2 -8l4 8zM2 -7l6 -6l-1 9z" fill={horn} />
        <path d="M-8 -3a8.5 8.5 0 1 1 8 11h-10a5.5 5.5 0 0 1 0 -11z" fill={skin} />
        {night ? (
          <Line d="M-4 -2q2 2.5 4.5 0" ink="#5d4d85" width={1.1} />
        ) : (
          <>
            <Dots at="-2 -2" ink="#fff" size={5.6} />
            <Dots at="-2.7 -2" ink="#5d4d85" size={3} />
          </>
        )}
        <Line d="M-12 .5h.3M-9 4.5q4 2 7 -.5" ink="#6f589c" width={1.1} />
        <Dots at="3 3" ink="#f7aebf" size={3.6} />
        {night ? (
          <Dots at="-19 -4,-22 -10" ink="#d5d8f580" size={3.5} />
        ) : (
          <path d="M-17 3q-4 -8 -13 -6l3 3l-5 2q8 6 15 1z" fill="#ffc266" />
        )}
      </g>
    </g>
  );
}

function Tent({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path d="M-21 0l3 -23h36l3 23z" fill={shade('#fff6e4', '#a5a1cb')} />
      <path
        d="M-23 -22q16 -8 22.4 -20v-10l10 3l-8.8 3v4q6.4 12 22.4 20a6 5 0 0 1 -11.5 0a6 5 0 0 1 -11.5 0a6 5 0 0 1 -11.5 0a6 5 0 0 1 -11.5 0z"
        fill={shade('#f2998f', '#a06d99')}
      />
      <path d="M-8 0q6 -7 8 -17q2 10 8 17z" fill={shade('#d5b597', LAMPLIGHT)} />
    </g>
  );
}

// prettier-ignore
const SPOTS = {
  firs: [[68, 228, 0.9], [358, 226, 0.8], [-30, 232, 1.1], [500, 232], [-320, 234]],
  trees: [[-60, 234], [434, 234, 1.1], [-220, 234], [680, 234]],
  tents: [[8, 250], [392, 250, 0.85]],
  flowers: [[46, 274, 0.8], [356, 274, 0.8], [-30, 270, 0.8]],
} satisfies Record<string, Spot[]>;

export default function Castle({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <HighSky night={night} />
      <Ridge
        shape="q40 -56 80 -16q50 -40 110 20q30 6 60 -8q110 -90 190 4"
        step={440}
        y={206}
        fill={shade('#c6d9f0', '#484e8b')}
      />
      <Several
        of={Tower}
        night={night}
        at={[
          [133, 222, 0.75],
          [-140, 226, 0.9],
          [560, 226, 0.9],
        ]}
      />
      <Ridge
        shape="q50 -12 110 -2t100 2q90 -26 230 0"
        step={440}
        y={220}
        fill={shade('#b4e0ad', '#4a6f8c')}
      />
      <path
        d="M290 213q-2 12 -22 18t-14 14h30q-8 -6 8 -13t14 -19z"
        fill={shade('#f1e4bf', '#7c84a6')}
      />
      <Keep at={[297, 215, 0.95]} night={night} />
      <Several of={Fir} night={night} at={SPOTS.firs} />
      <Several of={Tree} night={night} at={SPOTS.trees} />
      <Lawn night={night} />
      <Several of={Tent} night={night} at={SPOTS.tents} />
      <Dragon at={[306, 268]} night={night} />
      <Several of={Flowers} night={night} at={SPOTS.flowers} />
    </>
  );
}
