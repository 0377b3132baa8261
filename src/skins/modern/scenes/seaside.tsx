import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import {
  Dots,
  Glow,
  HighSky,
  LAMPLIGHT,
  place,
  repeat,
  Ridge,
  Several,
  type Spot,
  type ThingProps,
} from './parts/outdoors.tsx';
import { Band, shades, type SceneProps } from './parts/sky.tsx';

const SHORE = 'q40 9 80 2t80 -2';

function Lighthouse({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const red = shade('#ee8578', '#a2658d');
  return (
    <g transform={place(at)}>
      {night && (
        <path d="M0 -95l-44 -9q-4 9 0 18zl170 -24q8 24 0 48zl90 -13q4 13 0 26z" fill="#ffe9a830" />
      )}
      {night && <Glow at="0 -95" size={48} />}
      <path d="M-17 0l7 -84h20l7 84z" fill={shade('#fffaf1', '#b3b3dd')} />
      <path d="M-15.6 -17l1.4 -17h28.4l1.4 17zM-12.8 -51l1.4 -17h22.8l1.4 17z" fill={red} />
      <path d="M-7 -86v-17h14v17z" fill={shade('#ffeeb0', '#fff0b0')} />
      <path d="M-12 -102q4 -9 12 -12q8 3 12 12z" fill={red} />
      <Line d="M-14 -85h28M0 -113v-3" ink={red} width={4} />
      <Line d="M-13 -86v-6h26v6m-8.5 0v-6m-9 0v6" ink={red} width={1.2} />
      <Line d="M0 -4v-6M0 -41v-3M0 -74v-2" ink={shade('#8fb3d1', LAMPLIGHT)} width={5.5} />
      <path
        d="M-40 16q3 -13 15 -12q4 -9 18 -7h20q12 0 15 8q13 0 16 11q-42 5 -84 0z"
        fill={shade('#b3b5c6', '#7777a8')}
      />
      <path
        d="M-22 18q4 -12 15 -9q7 2 9 10zM10 18q8 -13 18 0z"
        fill={shade('#9da1b8', '#555a8c')}
      />
    </g>
  );
}

function Boat({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path d="M1 -10v-34q15 14 18 34z" fill={shade('#fff', '#b9bce4')} />
      <path d="M-2 -10v-28l-15 28zM0 -45v-6l8 3z" fill={shade('#ffd980', '#a794b4')} />
      <Line d="M0 -7v-43" ink={shade('#bd9873', '#77709d')} width={1.4} />
      <path d="M-20 -7h41q-3 8 -10 9h-22q-7 -2 -9 -9z" fill={shade('#ee8578', '#96638b')} />
      <Dots at="-7 -3,0 -3,7 -3" ink={shade('#fff', LAMPLIGHT)} size={2.8} />
      {night && <Line d="M-8 6h16m-12 4h8" ink="#ffdd8570" width={1.4} />}
    </g>
  );
}

function Sandcastle({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path d="M-8 -8l1 -20h4v3h6v-3h4l1 20z" fill={shade('#eecb8c', '#aa9bac')} />
      <path
        d="M-21 0l2 -20h3v3h4v-3h3l1 8h16l1 -8h3v3h4v-3h3l2 20q-21 4 -42 0z"
        fill={shade('#e3b976', '#b7a5ae')}
      />
      <path d="M-4 2v-5a4 4 0 0 1 8 0v5z" fill={shade('#c1965c', '#766c92')} />
      <path d="M-.5 -25v-14l10 3.5l-9 3.5v7z" fill={shade('#6db3e3', '#93a9e2')} />
      <Dots at="-14 -9,14 -9,0 -19" ink={shade('#fff6e8', '#ddd6ee')} size={3} />
    </g>
  );
}

function Crab({ at, night }: ThingProps): ReactNode {
  const shell = shades(night)('#f28a72', '#c47a8c');
  return (
    <g transform={place(at)}>
      <Line
        d="M-6 -4l-5 4m7 -3l-3 4M6 -4l5 4m-7 -3l3 4M-7 -7q-5 0 -6 -5M7 -7q5 0 6 -5M-3 -9v-4m6 0v4"
        ink={shell}
        width={1.6}
      />
      <path
        d="M-9 -6a9 6 0 0 1 18 0a9 5 0 0 1 -18 0M-15 -19a4 4 0 1 0 4 0l-2 4zM11 -19a4 4 0 1 0 4 0l-2 4z"
        fill={shell}
      />
      <Dots at="-3 -14,3 -14" ink={night ? shell : '#fff'} size={4.6} />
      <Line
        d={night ? 'M-4 -14h2m4 0h2' : 'M-3 -14v.3m6 -.3v.3'}
        ink="#6c5070"
        width={night ? 0.8 : 2}
      />
      <Line d="M-2.5 -7q2.5 2.5 5 0" ink="#9c5560" width={1} />
    </g>
  );
}

function Parasol({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const white = shade('#fffaf1', '#b9bce4');
  return (
    <g transform={place(at)}>
      <path d="M-16 0h38l-6 9h-40z" fill={shade('#9bd5cd', '#6889ab')} />
      <g transform="rotate(10)">
        <Line d="M0 0v-58" ink={white} width={2} />
        <path
          d="M-30 -37c5 -26 55 -26 60 0q-10 -5 -20 0q-10 -5 -20 0q-10 -5 -20 0z"
          fill={shade('#f79fae', '#9c70a3')}
        />
        <path d="M-10 -37q1 -14 10 -19.5q9 5.5 10 19.5q-10 -5 -20 0z" fill={white} />
      </g>
    </g>
  );
}

function Whale({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path
        d="M-20 0c0 -22 28 -20 35 -6q5 0 5 -6q-5 -2 -5 -7q5 0 7 3q3 -3 8 -2q-1 5 -5 6q0 9 -5 12z"
        fill={shade('#739fd2', '#7383bf')}
      />
      <Line
        d={night ? 'M-14 -6q2 2 4 0' : 'M-12 -7v.6M-5 -19q0 -8 -6 -7m6 7q0 -10 6 -8'}
        ink={shade('#fff', '#cfd4f5')}
        width={1.6}
      />
    </g>
  );
}

// prettier-ignore
const SPOTS = {
  boats: [[131, 204, 0.9], [-130, 200, -0.6], [570, 204, 0.7], [-400, 210]],
  parasols: [[2, 256], [470, 258, -1], [-250, 258]],
  crabs: [[283, 273, 0.8], [-70, 264, 0.8]],
} satisfies Record<string, Spot[]>;

export default function Seaside({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const ripples = repeat('q4 3 8 0q4 3 8 0m34 17q4 3 8 0q4 3 8 0', 104, 200, 58);
  return (
    <>
      <HighSky night={night} />
      {!night && (
        <Line
          d="M116 116q5 -5 9 1q4 -6 9 -2M136 100q4 -4 7 1q3 -5 7 -2M352 96q5 -5 9 1q4 -6 9 -2M30 132q5 -5 9 1q4 -6 9 -2"
          ink="#fff"
          width={1.8}
        />
      )}
      <path
        d="M-70 191q34 -28 70 -12q30 -6 56 12zM440 191q50 -30 110 0z"
        fill={shade('#addbc6', '#4e6096')}
      />
      <Band from={190} fill={shade('#8fd0ea', '#47609f')} />
      <Ridge shape="q30 4 60 0t60 0" step={120} y={210} fill={shade('#9edfe8', '#4f70a9')} />
      <Line d={ripples} ink={shade('#dcf6fa', '#7d97cc')} width={1.4} />
      <Several of={Boat} night={night} at={SPOTS.boats} />
      <Whale at={[388, 206]} night={night} />
      <Lighthouse at={[302, 206, 0.88]} night={night} />
      <Ridge shape="q20 -7 40 0t40 0" step={80} y={232} fill={shade('#f6fdfd', '#93bcd8')} />
      <Ridge shape={SHORE} step={160} y={235} fill={shade('#fae7b9', '#8782a8')} />
      <Dots
        at="-50 268,48 272,146 268,200 274,250 250,350 272,366 252,440 266"
        ink={shade('#ebcf98', '#757199')}
        size={3}
      />
      <Several of={Parasol} night={night} at={SPOTS.parasols} />
      <Sandcastle at={[316, 260]} night={night} />
      <Several of={Crab} night={night} at={SPOTS.crabs} />
      <path
        d="M380 256l3 5l6 1l-4 4l1 6l-6 -3l-5 3l1 -6l-4 -4l5 -1z"
        fill={shade('#f8ae84', '#c799a6')}
      />
    </>
  );
}
