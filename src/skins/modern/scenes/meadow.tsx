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

const FIREFLIES = '70 206,128 188,146 222,270 214,334 208,22 182,-24 222,374 196,410 226';
const WOODS = 'a13 13 0 0 1 22 -8a15 15 0 0 1 28 2l9 -20l9 21a13 13 0 0 1 24 2a10 10 0 0 1 18 3';

function Oak({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const bark = shade('#bd9873', '#80708f');
  return (
    <g transform={place(at)}>
      <Dots at="-22 -84,0 -102,22 -86,0 -82" ink={shade('#6fba80', '#3d7080')} size={46} />
      <path
        d="M-17 0q8 -6 8 -24v-36l-12 -18l4 -2l15 14l9 -17l4 2l-2 24v33q0 18 9 24z"
        fill={bark}
      />
      <Dots at="-24 -90,-8 -107,10 -105,25 -92,0 -91" ink={shade('#88cb8a', '#4b8389')} size={32} />
      <Line
        d="M-24 -98q3 -5 8 -3M-6 -114q5 -4 10 0M14 -96q5 -4 10 0"
        ink={shade('#addfa0', '#639b9b')}
        width={3}
      />
      <Dots at="-30 -84,-10 -94,6 -83,14 -109,31 -82" ink={shade('#f58f80', '#a9809f')} size={5} />
      <ellipse cy="-40" rx="7" ry="10" fill={shade('#8d6e5a', '#48436c')} />
      <path d="M-6 -47l4 2h4l4 -2v10a6 6 0 0 1 -12 0z" fill={shade('#dfc39d', '#b29cae')} />
      <Dots at="-2.7 -41,2.7 -41" ink={shade('#fff6e4', LAMPLIGHT)} size={5.2} />
      {night ? (
        <Dots at="-2.6 -41,2.6 -41" ink="#48436c" size={2.4} />
      ) : (
        <Line d="M-4 -41q1.3 1.4 2.6 0m2.8 0q1.3 1.4 2.6 0" ink="#8d6e5a" width={0.8} />
      )}
      <path d="M-1.3 -39h2.6l-1.3 3z" fill="#f0a457" />
    </g>
  );
}

function Rabbit({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const fur = shade('#fffaf1', '#b9bde4');
  return (
    <g transform={place(at)}>
      <path d="M-8 0a9 9 0 1 1 14 0z" fill={fur} />
      <Dots at="-11 -4" ink={fur} size={6} />
      <g transform={night ? 'translate(10 -5) rotate(-40)' : 'translate(6 -14)'}>
        <ellipse rx="6.5" ry="5.5" fill={fur} />
        <Line d="M-3 -4l-3 -9M1 -4l1 -10" ink={fur} width={4.4} />
        <Line d="M-4 -7l-2 -5M1.3 -7l.6 -6M6 .5h.01" ink="#f2b1bc" width={1.7} />
        <Line d={night ? 'M0 -1q1 2 3 1' : 'M2 -1.4v.8'} ink="#6c5f7d" width={night ? 0.9 : 1.6} />
      </g>
    </g>
  );
}

function Toadstool({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      {night && <Dots at="0 -9" ink="#8ff0e424" size={27} />}
      <Line d="M0 -2v-6" ink={shade('#fff3dd', '#c4dbe6')} width={4.5} />
      <path d="M-9 -8a9 9 0 0 1 18 0q-9 3 -18 0z" fill={shade('#f08676', '#79d3d6')} />
      <Dots at="-4.5 -10.5,0 -14,4.5 -10.5" ink="#fff8ec" size={2.5} />
    </g>
  );
}

function Butterfly({ at }: ThingProps): ReactNode {
  return (
    <g transform={`${place(at)} rotate(20)`}>
      <Dots at="-3.4 -2,3.4 -2" ink="#f9b168" size={6.5} />
      <Dots at="-2.5 3,2.5 3" ink="#f7909a" size={4.5} />
      <Line d="M0 -3v7" ink="#8d6e5a" width={1.4} />
    </g>
  );
}

function Rainbow(): ReactNode {
  return ['#f9b3b8', '#fde3a0', '#bfe8bb', '#c3c6f5'].map((ink, index) => (
    <circle
      key={ink}
      cx="56"
      cy="216"
      r={88 - index * 5}
      fill="none"
      stroke={ink}
      strokeWidth="5"
      opacity=".75"
    />
  ));
}

// prettier-ignore
const SPOTS = {
  firs: [[-8, 226, 1.3], [70, 222, 0.9], [362, 226, 1.2], [-150, 232], [540, 230, 1.3], [-420, 230]],
  trees: [[34, 232, 1.4], [132, 228, 0.8], [400, 230, 1.3], [-110, 234, 1.3], [-290, 232], [700, 232, 1.3]],
  rabbits: [[284, 264, -0.9], [14, 262]],
  toadstools: [[326, 258], [316, 262, 0.6], [142, 248, 0.7], [-20, 260]],
  flowers: [[42, 268], [62, 277, 0.8], [304, 277, 0.9], [348, 270], [404, 266, -1], [-70, 270], [480, 272], [-210, 270]],
  butterflies: [[134, 128], [372, 150, -0.9]],
} satisfies Record<string, Spot[]>;

export default function Meadow({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <HighSky night={night} />
      {!night && <Rainbow />}
      <Ridge shape={WOODS} step={110} y={210} fill={shade('#b5e0cb', '#434f88')} />
      <Ridge
        shape="q50 -14 130 4t160 0t130 -4"
        step={420}
        y={216}
        fill={shade('#b4e0ad', '#4a6f8c')}
      />
      <Several of={Fir} night={night} at={SPOTS.firs} />
      <Several of={Tree} night={night} at={SPOTS.trees} />
      <Lawn night={night} />
      <Oak at={[304, 252]} night={night} />
      <Several of={Rabbit} night={night} at={SPOTS.rabbits} />
      <Several of={Toadstool} night={night} at={SPOTS.toadstools} />
      <Several of={Flowers} night={night} at={SPOTS.flowers} />
      {night ? (
        <>
          <Glow at={FIREFLIES} size={12} />
          <Dots at={FIREFLIES} ink="#f6ffa8" size={2.6} />
        </>
      ) : (
        <Several of={Butterfly} night={night} at={SPOTS.butterflies} />
      )}
    </>
  );
}
