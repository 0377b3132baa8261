import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import {
  Dots,
  Fir,
  Glow,
  Ground,
  HighSky,
  LAMPLIGHT,
  place,
  repeat,
  Ridge,
  Several,
  type ThingProps,
} from './parts/outdoors.tsx';
import { shades, type SceneProps } from './parts/sky.tsx';

const PEAKS = 'l52 -70l42 50l36 -40l64 66l36 -24l74 -72l62 66l30 -30l44 54';
const CAPS =
  'm52 -70l21 25l-12 -3l-8 9l-8 -9l-12 4zm78 10l17 17.5l-11 -2l-6 7l-6 -7l-10 2.3z' +
  'm174 -30l27 28.7l-15 -5l-11 12l-11 -12l-19 4.5zm92 36l14 17l-9 -2l-5 5l-6 -6l-9 1z';
const SHADOWS = 'm52 -70l42 50l-24 40l-17 -51zm252 -20l62 66l-34 50l-27 -81z';
const FLAKES = 'h.01m34 52h.01m-22 58h.01m54 -86h.01m18 70h.01m-40 62h.01m10 -210h.01m44 -50h.01';

function NorthernLights(): ReactNode {
  const wave = 'c70 -60 120 30 200 -10s130 60 220 10'.repeat(6);
  return [0, 1, 2, 3].map((step) => (
    <g key={step} strokeLinecap="butt">
      <Line d={`M-1220 ${96 - step * 7}${wave}`} ink="#62f5c01d" width={8 + step * 14} />
      <Line d={`M-1110 ${14 - step * 6}${wave}`} ink="#d68cf514" width={6 + step * 12} />
    </g>
  ));
}

function Cabin({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const snow = shade('#fff', '#c6cff2');
  return (
    <g transform={place(at)}>
      <Line d="M17 -62q-5 -5 0 -9t1 -10" ink={shade('#ffffffc0', '#c6cff260')} width={4.5} />
      <path d="M12 -36v-19h9v19z" fill={shade('#b98f88', '#726089')} />
      <path d="M-27 0v-28l27 -22l27 22v28z" fill={shade('#d09e76', '#85688a')} />
      <Line
        d="M-28 -7h56m-56 -7h56m-56 -7h56m-54 -7h52m-44 -7h36"
        ink={shade('#bc8864', '#735a7e')}
        width={1.4}
      />
      {night && <Glow at="11 -16" size={40} />}
      <path d="M-19 0v-16a6.5 6.5 0 0 1 13 0v16z" fill={shade('#dc7569', '#ad6585')} />
      <path d="M4 -23h15v14h-15zM-4 -35a4 4 0 1 0 0 -.01z" fill={shade('#ffeebb', LAMPLIGHT)} />
      <Line d="M11.5 -23v14M4 -16h15" ink={shade('#bc8864', '#b98a74')} width={1.2} />
      <Line d="M-32 -26l32 -25l32 25M13 -56h7M-29 1h58" ink={snow} width={6.5} />
    </g>
  );
}

function Snowman({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  const coal = shade('#78759a', '#4f4e7e');
  return (
    <g transform={place(at)}>
      <ellipse rx="17" ry="3.5" fill={shade('#c6dcf0', '#7f8cc4')} />
      <Line
        d="M-10 -19l-11 -8m4 3l-1 -6M10 -19l11 -8m-4 3l1 -6"
        ink={shade('#b08c6e', '#6c5c84')}
        width={1.6}
      />
      <circle cy="-12" r="13.5" fill={shade('#d9e9f7', '#b4bfea')} />
      <path
        d="M-13 -14a11.5 11.5 0 1 0 0 -.01zM-9.5 -32a9.5 9.5 0 1 0 0 -.01z"
        fill={shade('#fff', '#dbe1fa')}
      />
      <Line d="M-8 -24q8 4 16 0m-3 2l2 9" ink={shade('#ee8578', '#c4708f')} width={3.8} />
      <path d="M-10 -38v-2.5h4v-10h12v10h4v2.5z" fill={coal} />
      <Dots at="-4 -34,3 -34,-1 -16,-1 -10" ink={coal} size={2.2} />
      <path d="M0 -32.5v3.5l-10 -1z" fill="#f5a15c" />
    </g>
  );
}

function SnowyFir(props: ThingProps): ReactNode {
  return <Fir {...props} snowy />;
}

function Sledge({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <Line
        d="M-15 0h27c9 0 9 -10 3 -9M-8 0v-7M6 0v-7"
        ink={shade('#b08c6e', '#6c5c84')}
        width={1.8}
      />
      <Line d="M-13 -8h23" ink={shade('#ee8578', '#b46c8f')} width={3.5} />
    </g>
  );
}

export default function Winter({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      {night && <NorthernLights />}
      <HighSky night={night} />
      <Ridge shape={PEAKS} step={440} y={204} fill={shade('#b4c9ea', '#5c69a8')} />
      <path d={repeat(SHADOWS, 440, 204)} fill={shade('#a5bce3', '#525e9d')} />
      <path d={repeat(CAPS, 440, 204)} fill={shade('#fff', '#aeb9e8')} />
      <Ridge shape="q80 -18 170 4t230 -4" step={400} y={210} fill={shade('#d5e5f7', '#7b88c1')} />
      <Several
        of={SnowyFir}
        night={night}
        at={[
          [70, 226, 0.8],
          [120, 226, 0.7],
          [142, 232, 0.9],
          [338, 230, 1.2],
          [366, 234, 0.8],
          [-130, 234],
          [520, 230],
          [-330, 234],
          [720, 234],
        ]}
      />
      <Ground fill={shade('#e9f2fc', '#96a3d6')} />
      <Cabin at={[292, 240]} night={night} />
      <Several
        of={SnowyFir}
        night={night}
        at={[
          [26, 256, 1.6],
          [-16, 252, 1.1],
          [408, 258, 1.7],
          [-180, 262, 1.5],
          [570, 262, 1.4],
        ]}
      />
      <Line
        d={repeat('q10 -4 22 0m44 -12q8 -3 16 0', 150, 273, 50)}
        ink={shade('#d3e4f5', '#8491c9')}
        width={2}
      />
      <Snowman at={[319, 270, 0.9]} night={night} />
      <Sledge at={[380, 270]} night={night} />
      <Line d={repeat(FLAKES, 106, 30, 10)} ink={shade('#fff', '#ffffff60')} width={3} />
    </>
  );
}
