import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import { Boards, dot, Glow, levels, repeat, sparkle, type ThingProps } from './parts/room.tsx';
import { across, Band, BOUNDS, shades, type SceneProps } from './parts/sky.tsx';

const HILLS = repeat(180, 20, (x) => `M${x - 20} 240q110 -84 220 0z`);
const WINGS = `M${BOUNDS.left} 0H0V246H${BOUNDS.left}zM400 0H${BOUNDS.right}V246H400z`;
const FOLDS = across(30, 5)
  .filter((x) => x < -10 || x > 400)
  .map((x) => `M${x} 0h5l4 246h-13z`)
  .join('');
const PROPS = [
  [134, 104, 10],
  [272, 70, 8],
  [296, 116, 11],
] as const;

function Curtain({ night, place }: SceneProps & { place: string }): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place}>
      <path d="M-2 0H104Q100 110 52 160Q70 200 68 246H-2z" fill={shade('#e58585', '#ad566f')} />
      <path
        d="M84 0q-2 100 -42 158q28 -70 32 -158zM52 0q0 90 -22 158q12 -80 11 -158zM20 0q2 90 -4 158q-2 -80 -6 -158zM40 166q16 40 14 80h-9q4 -40 -5 -80zM20 166q8 40 6 80h-10z"
        fill={shade('#d47178', '#954964')}
      />
      <Line d="M-2 156q28 12 55 4l3 18" ink={shade('#f6d488', '#dcb27a')} width={4} />
      <path d="M56 174l6 17h-12z" fill={shade('#f6d488', '#dcb27a')} />
    </g>
  );
}

function Valance({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const gold = shade('#f6d488', '#dcb27a');
  const swags = repeat(64, 40, (x) => `M${x} 2q32 34 64 0`);
  return (
    <>
      <Band to={3} fill={shade('#d47178', '#954964')} />
      <path d={repeat(30, 5, (x) => `M${x} -700h13V-30h-13z`)} fill={shade('#dd7b7e', '#a1506a')} />
      <path d={swags} fill={shade('#d47178', '#954964')} />
      <Line d={swags} ink={gold} width={3} />
      <Band from={-34} to={-12} fill={shade('#c4656f', '#833f5e')} />
      <Line d={levels(-34, -12)} ink={gold} width={3} />
      <path d={repeat(32, 8, (x) => dot(x, -23, 4))} fill={shade('#fdeec6', '#fff3bd')} />
    </>
  );
}

function Piano({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const sharps = [-27, -21, -9, -3, 3, 15, 21].map((x) => `M${x + 1} -40h4v6h-4z`).join('');
  const notes = 'M-14 -96v-14l11 -3v14M16 -92v-15q6 2 6 7';
  const heads = dot(-17, -96, 3.5) + dot(-6, -99, 3.5) + dot(13, -92, 3.5);
  return (
    <g transform={`translate(${at})`}>
      <path d="M-33 -5v-68h66v68z" fill={shade('#7fb0bf', '#5f8fa8')} />
      <path d="M-26 -46v-21h52v21zM-24 -10v-14h48v14z" fill={shade('#9ac5cf', '#76a5b9')} />
      <Line
        d="M-34 -74h68M-35 -28h70M-31 -28v26M31 -28v26"
        ink={shade('#689aae', '#4e7896')}
        width={5}
      />
      <path d="M-34 -40h68v10h-68zM-13 -63q7 -3 13 1q6 -4 13 -1v17h-26z" fill="#fff9ee" />
      <path d={sharps} fill="#62587e" />
      <Line d="M-10 -57h7M-10 -52h7M3 -57h7M3 -52h7" ink="#b9b2cc" width={1} />
      <Line d="M-6 -5v2M0 -5v2M6 -5v2" ink="#f6d488" width={3} />
      <Line d={notes} ink={shade('#9a8cc8', '#ffe9a8')} width={1.6} />
      <path d={heads} fill={shade('#9a8cc8', '#ffe9a8')} />
    </g>
  );
}

function Drum({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <path d="M-19 -28h38v24q-19 8 -38 0z" fill={shade('#96aee8', '#8089cc')} />
      <Line d="M-14 -23v20M-5 -22v20M5 -22v20M14 -23v20" ink="#fff9ee" width={1.3} />
      <Line d="M-18 -4q18 7 36 0M-18 -27q18 9 36 0" ink={shade('#ef9a92', '#cc8090')} width={4} />
      <ellipse cy="-29" rx="19" ry="5" fill="#fff9ee" />
      <Line d="M-3 -31l-13 -15M4 -31l14 -13" ink="#e2b872" />
      <path d={dot(-16, -46, 3) + dot(18, -44, 3)} fill="#ef9a92" />
    </g>
  );
}

function Sconce({ night, at }: ThingProps): ReactNode {
  return (
    <g transform={`translate(${at})`}>
      {night && <Glow y={-14} r={48} />}
      <Line d="M-15 -8q0 14 15 14t15 -14M0 -14v30" ink="#eec984" width={3} />
      <path d={dot(-15, -12, 6) + dot(0, -20, 6) + dot(15, -12, 6)} fill="#fff3cf" />
    </g>
  );
}

export default function Theatre({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const light = shade('#fffdf070', '#ffe9a82b');
  return (
    <>
      <Band fill={shade('#c3d3f0', '#4d4f8a')} />
      <path d={HILLS} fill={shade('#afc0e8', '#5a5a98')} />
      <Line
        d={PROPS.map(([x, y]) => `M${x} 0V${y}`).join('')}
        ink={shade('#b0bddf', '#7778ad')}
        width={1}
      />
      <path
        d={PROPS.map(([x, y, r]) => sparkle(x, y, r)).join('')}
        fill={shade('#f6c960', '#ffe9a8')}
      />
      <Boards fill={shade('#e8cdb4', '#866c8c')} seams={shade('#d9b99f', '#755d7f')} />
      <path d="M96 0h22L276 256H140z" fill={light} />
      <path d="M290 0h22L272 256H136z" fill={light} />
      <ellipse cx="206" cy="257" rx="72" ry="11" fill={shade('#fbeed6', '#c7a9a2')} />
      <path d={WINGS} fill={shade('#e58585', '#ad566f')} />
      <path d={FOLDS} fill={shade('#d47178', '#954964')} />
      <Curtain night={night} place="translate(-2)" />
      <Curtain night={night} place="translate(402) scale(-1 1)" />
      <Valance night={night} />
      {[-500, -280, -70, 470, 680, 900].map((x) => (
        <Sconce key={x} night={night} at={`${x} 110`} />
      ))}
      <Drum night={night} at="134 245" />
      <Piano night={night} at="302 256" />
      {night && <path d={repeat(56, 10, (x) => dot(x, 274, 16))} fill="#ffe9a830" />}
      <path d={repeat(56, 10, (x) => dot(x, 274, 5))} fill="#fff3cf" />
      <Band from={275} fill={shade('#c4656f', '#6f3f63')} />
    </>
  );
}
