import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import { Bunting, Cat, dot, Glow, Lamp, levels, Plant, repeat, Window } from './parts/room.tsx';
import type { ThingProps } from './parts/room.tsx';
import { Band, shades, type SceneProps } from './parts/sky.tsx';

const GROUT = levels(168, 186, 204, 222) + repeat(18, 0, (x) => `M${x} 150v90`);
const CHECKS = repeat(48, 0, (x) => `M${x} 240h24v12h24v15h-24v33h-24v-33h24v-15h-24z`);

function Stove({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const iron = shade('#7f8aa8', '#535880');
  const enamel = shade('#ef8f86', '#d07f85');
  const steam = 'M-9 -107q-5 -5 0 -10t0 -10M1 -112q-5 -5 0 -10t0 -10M11 -107q-5 -5 0 -10t0 -10';
  return (
    <g transform={`translate(${at})`}>
      <Line d="M-26 -8v6M26 -8v6" ink={iron} width={6} />
      <rect x="-35" y="-70" width="70" height="65" rx="7" fill={shade('#92c5de', '#7793bd')} />
      <Line d="M-35 -69h70" ink={iron} width={5} />
      <path d={[-21, -7, 7, 21].map((x) => dot(x, -58, 3.2)).join('')} fill="#fff7ec" />
      <rect x="-25" y="-44" width="50" height="31" rx="6" fill={shade('#fbe6b0', '#ffcf78')} />
      <path d="M-16 -23q3 -13 16 -13t16 13z" fill="#e9ab6c" />
      <Line d="M-7 -30l2 3M-1 -32l2 3M5 -30l2 3M-20 -49h40" ink="#fff7ec" />
      <Line d="M-18 -21h36" ink="#d8907a" width={4} />
      {night && <Glow y={-28} r={56} />}
      <path d="M-18 -93h36v14q0 8 -8 8h-20q-8 0 -8 -8zM-19 -95q19 -13 38 0z" fill={enamel} />
      <Line d="M-23 -88h46M0 -103v2" ink={enamel} width={4.5} />
      <path d={dot(-10, -83, 2.2) + dot(0, -79, 2.2) + dot(10, -83, 2.2)} fill="#fff7ec" />
      <Line d={steam} ink={shade('#fff', '#ffffff70')} width={3.5} />
    </g>
  );
}

function Jars({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const glass = 'M-21 0v-19h12v19M-6 0v-26h12v26M9 0v-15h12v15';
  return (
    <g transform={`translate(${at})`}>
      <path d={glass} fill={shade('#fbfffd', '#a3aacb')} />
      <path d="M-20 0v-13h10v13" fill={shade('#ee93a0', '#c47c90')} />
      <path d="M-5 0v-18h10v18" fill={shade('#f8d378', '#dab67c')} />
      <path d="M10 0v-10h10v10" fill={shade('#9ccf8f', '#78a892')} />
      <Line d="M-20 -20h10M-5 -27h10M10 -16h10" ink={shade('#e9a590', '#c48f90')} width={3.5} />
      <Line d="M-24 2h48M-16 2v6M16 2v6" ink={shade('#8fbfb2', '#8790b8')} width={4} />
    </g>
  );
}

function Fridge({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <rect x="-32" y="-132" width="64" height="132" rx="13" fill={shade('#fbe3a2', '#bba89a')} />
      <Line d="M-31 -88h62M-24 -9h48" ink={shade('#ecca7f', '#8d8394')} />
      <Line d="M23 -112v14M23 -78v22" ink={shade('#fff', '#d5cfdc')} width={4} />
      <path d="M-19 -72l25 -3l3 28l-25 3z" fill={shade('#fffdf6', '#d5cfdc')} />
      <path d="M-4 -51q-12 -7 -7 -12q3 -3 6 1q3 -5 6 -2q5 5 -5 13z" fill="#e9939a" />
      <path d={dot(-7, -74, 3) + dot(-14, -108, 4) + dot(0, -114, 3)} fill="#8ab6d8" />
      <Plant night={night} at="0 -132" />
    </g>
  );
}

function Counter({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const china = shade('#a9b4e8', '#9c9bd0');
  return (
    <g transform={`translate(${at})`}>
      <path d="M-48 0v-64h96v64z" fill={shade('#a5d5c2', '#62879c')} />
      <path d="M-41 -9v-46h38v46zM3 -9v-46h38v46z" fill={shade('#bce3d3', '#7297a9')} />
      <Line d="M-9 -40v7M9 -40v7M-49 -65h98" ink={shade('#fff7ec', '#bab7d0')} width={4} />
      <path d={dot(-22, -78, 11) + dot(-22, -90, 2.5)} fill={china} />
      <Line d="M-31 -84c-11 -4 -11 12 0 11M-13 -75q5 -1 7 -10" ink={china} width={3} />
      <path d={dot(15, -80, 6) + dot(33, -80, 6)} fill={shade('#f29a8c', '#c47c90')} />
      <path d={dot(24, -83, 6)} fill={shade('#b5d884', '#8fb08e')} />
      <path d="M6 -78h36q-3 11 -18 11t-18 -11z" fill={shade('#f8d378', '#cdb083')} />
      <Line d="M-34 -150h68M-22 -150v20M0 -150v28M22 -150v16" ink={china} width={3} />
      <path
        d={dot(-22, -122, 11) + dot(0, -118, 5) + dot(22, -128, 8)}
        fill={shade('#eba98f', '#b98a90')}
      />
    </g>
  );
}

export default function Kitchen({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const frame = shade('#fffdf6', '#a3aacb');
  return (
    <>
      <Band fill={shade('#cde9dc', '#515e8a')} />
      <Band from={150} fill={shade('#f1f8f2', '#65729d')} />
      <Line d={GROUT} ink={shade('#dcebe6', '#5c6994')} width={1.2} />
      <Band from={146} to={151} fill={shade('#a9d3c6', '#7884ad')} />
      <Band from={240} fill={shade('#f9e9db', '#7c769f')} />
      <path d={CHECKS} fill={shade('#eec3b5', '#69638e')} />
      <Window night={night} at="302 106" frame={frame} main />
      {['-100 126', '520 126', '-400 126', '820 126'].map((at) => (
        <Window key={at} night={night} at={at} frame={frame} />
      ))}
      <Lamp night={night} at="66 84" />
      <Bunting night={night} y={-44} />
      <Lamp night={night} at="250 -90" />
      <Jars night={night} at="134 128" />
      <Jars night={night} at="398 62" />
      <Fridge night={night} at="22 250" />
      <Counter night={night} at="396 250" />
      <Counter night={night} at="-220 250" />
      <Plant night={night} at="640 252" />
      <Stove night={night} at="302 254" />
      <Line
        d="M124 214l-5 34M144 214l5 34M122 235h24"
        ink={shade('#a9b4e8', '#9c9bd0')}
        width={3.5}
      />
      <Line d="M119 213h30" ink={shade('#ef9f96', '#c47c90')} width={7} />
      <Cat night={night} at="133 210" fur={shade('#aab0c6', '#c0bbd4')} />
    </>
  );
}
