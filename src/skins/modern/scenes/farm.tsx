import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import {
  Dots,
  Flowers,
  Glow,
  LAMPLIGHT,
  Lawn,
  place,
  repeat,
  Ridge,
  Several,
  Tree,
  type Spot,
  type ThingProps,
} from './parts/outdoors.tsx';
import { shades, Sky, type SceneProps } from './parts/sky.tsx';

function Barn({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const trim = shade('#fff6e8', '#bdb4d8');
  return (
    <g transform={place(at)}>
      <path d="M28 0v-70h24v70z" fill={shade('#dfe3ea', '#777cae')} />
      <path d="M26 -70a14 14 0 0 1 28 0z" fill={shade('#9db2cc', '#565d96')} />
      <Line d="M29 -54h22m-22 17h22m-22 17h22" ink={shade('#c3cbda', '#666c9f')} width={1.5} />
      <path d="M-33 0v-42l11 -22l22 -12l22 12l11 22v42z" fill={shade('#e8806f', '#8d5a80')} />
      <Line
        d="M-22 -1v-58m11 -8v30m22 0v-30m11 8v58"
        ink={shade('#dc7365', '#815278')}
        width={1.2}
      />
      <Line d="M-36 -39l13 -26l23 -12l23 12l13 26" ink={trim} width={4.5} />
      {night && <Glow at="0 -52,0 -17" size={44} />}
      <g stroke={trim} strokeWidth="2.2">
        <path d="M-6 -45v-8a6 6 0 0 1 12 0v8z" fill={shade('#f6d585', LAMPLIGHT)} />
        <path d="M-16 -1v-31h32v31zM0 -1v-31M-16 -16h32" fill={shade('#cd675c', '#f5bf74')} />
      </g>
      <path
        d="M-4 -85l-2 -7l5 3l3 -1l1 -4l4 2l-2 1q0 6 -4 6v7h-1.5v-7z"
        fill={shade('#c9a15e', '#aaa2cb')}
      />
    </g>
  );
}

function Windmill({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path d="M-14 0l5 -44h18l5 44z" fill={shade('#fbeed6', '#8d8bba')} />
      <path d="M-11 -43q2 -13 11 -16q9 3 11 16z" fill={shade('#e09383', '#795b8b')} />
      <path d="M-4 0v-7a4 4 0 0 1 8 0v7zM-2 -19v-5h4v5z" fill={shade('#bd9a7b', LAMPLIGHT)} />
      {[20, 110, 200, 290].map((turn) => (
        <g key={turn} transform={`translate(0 -46) rotate(${turn})`}>
          <path d="M-3 -8l-2 -22h10l-2 22z" fill={shade('#fff', '#b8b8df')} />
          <Line
            d="M0 0v-31M-3 -14h6m-6.5 -6h7m-7.5 -6h8"
            ink={shade('#cfae8a', '#76709f')}
            width={1}
          />
        </g>
      ))}
      <circle cy="-46" r="2.5" fill={shade('#bd9a7b', '#76709f')} />
    </g>
  );
}

function Sheep({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const skin = shade('#8c819b', '#615c8a');
  const wool = shade('#fffdf6', '#bfc2e8');
  return (
    <g transform={place(at)}>
      {!night && <Line d="M-6 -1v-8M6 -1v-8" ink={skin} width={3} />}
      <g transform={night ? 'translate(0 6)' : undefined}>
        <Dots at="-7 -12,0 -11,7 -11,10 -15,5 -19,-3 -19" ink={wool} size={12} />
        <ellipse cx="-12" cy="-16" rx="5.2" ry="6.2" fill={skin} />
        <Line d="M-16 -19l-4 2M-8 -19l4 2" ink={skin} width={3} />
        <Dots at="-14 -22,-10.5 -22.5" ink={wool} size={5.5} />
        <Line
          d={night ? 'M-15 -16q1 1 2 0m2 0q1 1 2 0' : 'M-14 -17v.5m4 -.5v.5'}
          ink={wool}
          width={night ? 0.7 : 1.6}
        />
      </g>
    </g>
  );
}

function Hen({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <Line d="M-1 0v-4m4 0v4M9 -13h2" ink={shade('#f0a94f', '#bd9a85')} width={1.4} />
      <Dots at="4.5 -17,7 -17,8.5 -10.5" ink={shade('#ec7568', '#b06c8d')} size={3} />
      <path
        d="M-8 -15q5 6 10 4v-2a3.5 3.5 0 0 1 7 0c1 13 -18 13 -17 -2z"
        fill={shade('#fff3dc', '#bfb7d8')}
      />
      <Line d={night ? 'M5 -13h2' : 'M6.5 -13.5v.4'} ink="#6c5f7d" width={1.1} />
    </g>
  );
}

function Haystack({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path d="M-18 0c0 -38 36 -38 36 0q-18 3 -36 0z" fill={shade('#f5d47e', '#978f9a')} />
      <Line
        d="M-9 -6l1 -6m5 -5l1 -5m4 17v-6m6 -3l-2 -5m6 14l-1 -4"
        ink={shade('#e0b65e', '#7d7789')}
        width={1.4}
      />
    </g>
  );
}

// prettier-ignore
const SPOTS = {
  trees: [[40, 196, 0.7], [14, 198, 0.5], [396, 204, 0.8], [-170, 208], [560, 198], [-380, 200], [760, 208]],
  haystacks: [[-14, 250], [414, 250, 1.1], [-240, 256], [620, 254]],
  sheep: [[316, 268], [12, 268, -1], [376, 260, 0.75], [-90, 266], [500, 268]],
  hens: [[280, 264, -0.9], [-44, 262, 0.8]],
  flowers: [[-30, 274, 0.8], [62, 278, 0.7], [400, 276, 0.8]],
} satisfies Record<string, Spot[]>;

export default function Farm({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const fence = `${repeat('v-15', 16, 247, 6)}M-900 236H1240M-900 242H1240`;
  return (
    <>
      <Sky night={night} />
      <Ridge shape="q90 -26 190 -2t210 2" step={400} y={198} fill={shade('#bfe4c0', '#45578e')} />
      <Windmill at={[130, 198, 0.8]} night={night} />
      <Several of={Tree} night={night} at={SPOTS.trees} />
      <Ridge shape="q70 -14 170 4t230 -4" step={400} y={208} fill={shade('#f3e2a0', '#6d729b')} />
      <Line d={repeat('q-8 6 -18 18', 14, 222)} ink={shade('#e8d083', '#616793')} width={2.5} />
      <Ridge shape="q100 16 200 4t200 -4" step={400} y={225} fill={shade('#aedca0', '#4a718a')} />
      <Line d={fence} ink={shade('#fffaf0', '#8f97c2')} width={2.4} />
      <Lawn night={night} />
      <Barn at={[298, 244]} night={night} />
      <Several of={Haystack} night={night} at={SPOTS.haystacks} />
      <Several of={Sheep} night={night} at={SPOTS.sheep} />
      <Several of={Hen} night={night} at={SPOTS.hens} />
      <Several of={Flowers} night={night} at={SPOTS.flowers} />
    </>
  );
}
