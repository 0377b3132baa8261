import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import {
  Dots,
  Glow,
  Ground,
  LAMPLIGHT,
  place,
  repeat,
  Ridge,
  Several,
  type Spot,
  type ThingProps,
} from './parts/outdoors.tsx';
import { Band, shades, Stars, type SceneProps } from './parts/sky.tsx';

const SPARKLE = 'q0 4 4 4q-4 0 -4 4q0 -4 -4 -4q4 0 4 -4z';
const HAZE = 'q110 -50 220 -10t220 10';
const RIMS =
  'q14 -2 24 -20q20 6 40 0q12 20 40 22q20 -18 44 -4q50 16 100 0q20 -22 44 -8q20 14 48 10';

function RingedPlanet({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const ring = shade('#fff0cb', '#e3cdc4');
  return (
    <g transform={`${place(at)} rotate(-18)`}>
      <Line d="M-37 0a37 9 0 0 1 74 0" ink={ring} width={4} />
      <circle r="22" fill={shade('#fbc197', '#dd9f93')} />
      <path
        d="M-17 -14q17 4 34 0l3 5q-20 5 -40 0zM-18.4 12q18.4 5 36.8 0l-4.4 5q-14 3 -28 0z"
        fill={shade('#f3a58e', '#c4858d')}
      />
      <Line d="M-37 0a37 9 0 0 0 74 0" ink={ring} width={4} />
    </g>
  );
}

function Earth({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <circle r="20" fill="#bfe8ff" opacity=".2" />
      <circle r="16" fill={shade('#7fc8f2', '#5c9bda')} />
      <path
        d="M-13.8 -8a16 16 0 0 1 11 -7.8q4 5 -1 7t-3 5q7 1 6 6t-5 10q-4 -4 -4 -9q-4 -4 -4 -11.2zM9 -13.2a16 16 0 0 1 6.5 17q-3 7 -6 4t-1 -7q-7 -2 -4 -6t4.5 -8z"
        fill={shade('#a5e0a0', '#7dc0a0')}
      />
      <Line d="M-2 -5h7M1 10h6M-14 4h4" ink="#ffffffb0" width={2} />
    </g>
  );
}

function Rocket({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const red = shade('#f28a82', '#bf6f92');
  return (
    <g transform={place(at)}>
      <ellipse rx="32" ry="4" fill={shade('#c5bee0', '#7272a9')} />
      <path d="M-8 -16h16l3 9h-22z" fill={shade('#a29cc4', '#62629a')} />
      <path
        d="M-14 -46q-16 12 -13 46q5 -14 17 -18zM14 -46q16 12 13 46q-5 -14 -17 -18z"
        fill={red}
      />
      <path d="M-12 -15q-16 -55 12 -87q28 32 12 87z" fill={shade('#fffaf4', '#c2c3e8')} />
      <path d="M6 -15q12 -50 -6 -87q28 32 12 87z" fill={shade('#e9e2f1', '#aaabd9')} />
      <path d="M-12.6 -81q4.6 -12.5 12.6 -21.5q8 9 12.6 21.5q-12.6 4 -25.2 0z" fill={red} />
      {night && <Glow at="0 -60" size={44} />}
      <circle
        cy="-60"
        r="8"
        fill={shade('#9edbf5', LAMPLIGHT)}
        stroke={shade('#aaa5cf', '#8785bb')}
        strokeWidth="3"
      />
      <Line d="M0 -32v30" ink={red} width={4} />
    </g>
  );
}

function Crater({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <ellipse rx="17" ry="5.5" fill={shade('#f0ecf9', '#9d9dcc')} />
      <ellipse cy="-.6" rx="13" ry="3.4" fill={shade('#bfb7dd', '#6e6ea6')} />
    </g>
  );
}

function Alien({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const skin = shade('#92d9a4', '#7fc4ae');
  return (
    <g transform={place(at)}>
      <Crater at={[0, 0]} night={night} />
      {night && <Glow at="-7 -21,7 -21" size={11} />}
      <Line d="M-3 -13l-4 -8M3 -13l4 -8" ink={skin} width={1.4} />
      <Dots at="-7 -21,7 -21" ink={LAMPLIGHT} size={3.6} />
      <path d="M-8 2v-9a8 8 0 0 1 16 0v9q-8 1.5 -16 0z" fill={skin} />
      {!night && <Dots at="0 -8" ink="#fff" size={7} />}
      {!night && <Dots at="-.7 -8" ink="#5d4d85" size={3.2} />}
      <Line d={night ? 'M-3 -8q3 3 6 0M-1 -2h2' : 'M-3 -2.5q3 2.5 6 0'} ink="#4f7f7c" width={1} />
    </g>
  );
}

function Dome({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <Line d="M16 -18l6 -16" ink={shade('#f0ecf9', '#a9aad8')} width={1.5} />
      <Dots at="22 -35" ink="#f59a94" size={4.5} />
      <path d="M-28 0a28 28 0 0 1 56 0q-28 5 -56 0z" fill={shade('#c9ebf5', '#8398ce')} />
      <Line d="M-18 -15q4 -7 12 -8" ink="#ffffff90" width={2.5} />
      <Dots at="-15 -6,0 -5,15 -6" ink={shade('#939ed8', LAMPLIGHT)} size={7} />
    </g>
  );
}

// prettier-ignore
const SPOTS = {
  domes: [[2, 248], [396, 246, -0.8], [-260, 254]],
  craters: [[62, 272, 0.8], [170, 268, 0.6], [240, 272, 0.8], [366, 268, 1.1], [-30, 268], [-130, 266, 1.4], [470, 264, 1.3], [620, 268]],
} satisfies Record<string, Spot[]>;

export default function Space({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <Band fill={shade('#9d92de', '#3d3f80')} />
      {[-40, 80, 140, 180].map((y) => (
        <Ridge key={y} shape={HAZE} step={440} y={y} fill={shade('#ffdcf320', '#b08ce018')} />
      ))}
      <Stars />
      <path
        d={repeat(`${SPARKLE}m62 116${SPARKLE}m40 -190${SPARKLE}`, 196, 10, 10)}
        fill="#fff1c2"
      />
      {night && <path d="M132 20l44 -22l-42 26z" fill="#fff1c270" />}
      {night && <Dots at="133 22" ink="#fff1c2" size={5} />}
      <RingedPlanet at={[295, 62]} night={night} />
      <Earth at={[132, 134]} night={night} />
      <Dots at="14 84,520 70" ink={shade('#f9b8cf', '#c087b8')} size={20} />
      <Dots at="396 112,-150 60,230 -90" ink={shade('#b6ecdf', '#7fb9c2')} size={12} />
      <Ridge shape={RIMS} step={340} y={222} fill={shade('#a398d2', '#6c69a8')} />
      <Ground fill={shade('#dcd6ef', '#8787ba')} />
      <Several of={Dome} night={night} at={SPOTS.domes} />
      <Several of={Crater} night={night} at={SPOTS.craters} />
      <Rocket at={[307, 248]} night={night} />
      <Alien at={[287, 275, 0.9]} night={night} />
    </>
  );
}
