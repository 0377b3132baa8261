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
  Tree,
  type Spot,
  type ThingProps,
} from './parts/outdoors.tsx';
import { Band, shades, type SceneProps } from './parts/sky.tsx';

const SKYLINE = 'h18v-22h24v12h14l14 -14l14 14v18h16v-26h8v-7h6v7h10v18h16';

const PAINTS = {
  rose: ['#f6bfb8', '#87709f'],
  lemon: ['#fae3a6', '#8a83a6'],
  mint: ['#b5dfcb', '#6283a5'],
  lilac: ['#cfc6ee', '#7572b0'],
} as const;

// prettier-ignore
const HOUSES: [x: number, height: number, paint: keyof typeof PAINTS][] = [
  [-330, 60, 'mint'], [-190, 62, 'lemon'], [-150, 76, 'rose'], [-66, 62, 'mint'], [-26, 78, 'lilac'],
  [14, 62, 'lemon'], [54, 80, 'rose'], [130, 60, 'mint'], [336, 62, 'rose'], [376, 80, 'mint'],
  [416, 62, 'lemon'], [520, 74, 'lilac'], [560, 60, 'rose'], [720, 64, 'lemon'],
];

function House({
  at,
  night,
  height,
  wall,
}: ThingProps & { height: number; wall: string }): ReactNode {
  const shade = shades(night);
  const pane = 'h8v10h-8z';
  return (
    <g transform={place(at)}>
      <path d={`M-20 0v${-height}h40V0z`} fill={wall} />
      <path d={`M-23 ${1 - height}l23 -22l8 8v-7h6v13l9 8z`} fill={shade('#dc9a8c', '#a0759b')} />
      <path
        d={`M-13 ${8 - height}${pane}m18 18${pane}M5 -17${pane}`}
        fill={shade('#fffdf6', LAMPLIGHT)}
      />
      <path
        d={`M5 ${8 - height}${pane}m-18 18${pane}M-14 0v-13a5 5 0 0 1 10 0v13z`}
        fill={shade('#9bb7d6', '#515589')}
      />
    </g>
  );
}

function ClockTower({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const trim = shade('#dfbb94', '#756d9e');
  return (
    <g transform={place(at)}>
      <path d="M-17 0v-82h-3v-36h40v36h-3v82z" fill={shade('#f5dab4', '#938ab4')} />
      <path d="M-23 -118q17 -10 23 -33q6 23 23 33z" fill={shade('#7fbcb4', '#6493b0')} />
      <Line d="M-22 -117h44M-21 -82h42M-17 -42h34" ink={trim} width={3.5} />
      {night && <Glow at="0 -100" size={56} />}
      <circle cy="-100" r="13" fill={shade('#fffdf6', '#ffeaa8')} stroke={trim} strokeWidth="2" />
      <Dots at="0 -110,10 -100,0 -90,-10 -100" ink={trim} size={1.8} />
      <Line d="M-4 -103l4 3l7 -5" ink="#7d7398" width={1.6} />
      <Line d="M-6 -56v-12M6 -56v-12" ink={shade('#9bb7d6', LAMPLIGHT)} width={6} />
      <path d="M-8 0v-20a8 8 0 0 1 16 0v20z" fill={trim} />
    </g>
  );
}

function Bus({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      {night && <path d="M-31 -12l-40 -5q-4 9 0 18z" fill="#ffe9a838" />}
      <path d="M-32 -5v-18q1 -12 10 -12h48q6 0 6 6v24z" fill={shade('#f08a7a', '#ad688a')} />
      <path
        d="M-29 -19q0 -11 8 -11h3v11zm14 0v-11h12v11zm15 0v-11h12v11zm15 0v-11h13v11z"
        fill={shade('#e2f4fb', LAMPLIGHT)}
      />
      <Line d="M-24 -14.5h55" ink={shade('#fff3dc', '#d3b4cb')} width={2} />
      <Dots at="-18 -5,19 -5" ink={shade('#78759a', '#45446f')} size={12} />
      <Dots at="-18 -5,19 -5,-30.5 -12" ink={shade('#fff3dc', '#ded2cd')} size={4.4} />
    </g>
  );
}

function StreetLamp({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const iron = shade('#879ab3', '#474a7c');
  return (
    <g transform={place(at)}>
      {night && <Glow at="0 -48" size={38} />}
      <path d="M-3 -42l-2.5 -11h11l-2.5 11z" fill={shade('#fff8dc', '#ffeaa8')} />
      <path d="M-8 -52l8 -7l8 7zM-4 -43h8l-2.8 4v30l2.5 9h-7.4l2.5 -9v-30z" fill={iron} />
    </g>
  );
}

// prettier-ignore
const SPOTS = {
  trees: [[-108, 238, 1.2], [470, 238, 1.2], [-250, 238], [640, 238]],
  lamps: [[20, 240], [270, 240], [400, 240], [-46, 240]],
} satisfies Record<string, Spot[]>;

export default function Town({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <HighSky night={night} />
      <Ridge shape={SKYLINE} step={140} y={196} fill={shade('#c9e1f0', '#4c508d')} />
      <Ridge
        shape="a11 9 0 0 1 18 -2a9 8 0 0 1 16 2"
        step={34}
        y={224}
        fill={shade('#b2dcb8', '#4b6c8e')}
      />
      {HOUSES.map(([x, height, paint]) => (
        <House
          key={x}
          at={[x, 234]}
          night={night}
          height={height}
          wall={PAINTS[paint][night ? 1 : 0]}
        />
      ))}
      <ClockTower at={[300, 234, 0.92]} night={night} />
      <Band from={233} fill={shade('#ece3d8', '#8280ad')} />
      <Band from={244} fill={shade('#c3c5d6', '#65689b')} />
      <Line d="M-900 244H1240" ink={shade('#fbf6ee', '#9897c0')} width={2.5} />
      <Line
        d={repeat('h5m5 0h5m-10 4h5m34 -18h5m5 0h5m-10 4h5', 96, 271)}
        ink={shade('#b5b7cc', '#7275a6')}
        width={3}
      />
      <Several of={Tree} night={night} at={SPOTS.trees} />
      <Several of={StreetLamp} night={night} at={SPOTS.lamps} />
      <Bus at={[305, 264]} night={night} />
    </>
  );
}
