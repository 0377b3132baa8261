import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import { Boards, Bunting, dot, Glow, Lamp, Plant, repeat, Window } from './parts/room.tsx';
import type { ThingProps } from './parts/room.tsx';
import { Band, shades, type SceneProps } from './parts/sky.tsx';

const PANELS = repeat(16, 0, (x) => `M${x} 190v44`);

function Blackboard({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const frame = shade('#ecd0a4', '#a08f9b');
  const house = 'M-46 -42v22h26v-22M-50 -39l17 -17l17 17M-37 -20v-11h8v11';
  const rays =
    'M2 -73v-3M2 -51v3M-9 -62h-3M13 -62h3M-6 -70l-2 -2M10 -70l2 -2M-6 -54l-2 2M10 -54l2 2';
  return (
    <g transform={`translate(${at})`}>
      <rect x="-60" y="-86" width="120" height="86" rx="5" fill={frame} />
      <rect x="-55" y="-81" width="110" height="76" rx="2" fill={shade('#5f9888', '#43707a')} />
      <Line d={`${house}M-48 -68q4 -5 7 0q3 -5 7 0`} ink="#f3faf2" width={1.6} />
      <Line d={dot(2, -62, 7) + rays} ink="#fbe49a" width={1.6} />
      <Line d="M3 -19q-16 -11 -10 -17q5 -5 10 2q5 -7 10 -2q6 6 -10 17z" ink="#f9bcc4" width={1.6} />
      <Line d="M24 -26h25l-5 7h-15zM35 -26v-28l13 22h-13" ink="#bfe4f8" width={1.6} />
      <Line d="M-62 0h124" ink={frame} width={4} />
      <Line d="M-48 -3.5h7M24 -3.5h5" ink="#fff" width={2.5} />
    </g>
  );
}

function Globe({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      {night && <Glow y={-28} r={50} />}
      <Line d="M9 -46a20 20 0 0 1 -18 36M0 -8v6M-8 -1h16" ink="#e2b872" width={2.5} />
      <circle cy="-28" r="16" fill={shade('#86c5ee', '#b4e4f5')} />
      <path
        d="M-12 -38q6 -6 11 -3q2 4 -3 6t1 7q3 5 -3 12q-4 -4 -3 -9q-7 -5 -3 -13zM5 -37q5 -3 8 2q4 7 0 13q-5 4 -5 -4q-6 -4 -3 -11z"
        fill={shade('#bfe59f', '#fbf0b0')}
      />
    </g>
  );
}

function Desk({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <path d="M-36 0v-46h72v46h-30v-32h-36v32z" fill={shade('#efab9b', '#a87a90')} />
      <path d="M10 -38h22v14h-22zM10 -20h22v14h-22z" fill={shade('#f7c7b8', '#bd909f')} />
      <Line d="M18 -31h6M18 -13h6" ink="#fff7ec" width={2.5} />
      <Line d="M-38 -46h76" ink={shade('#e29585', '#c497a0')} width={5} />
      <path d="M-33 -48v-6h27v6z" fill={shade('#9dbdf2', '#8391d2')} />
      <path d="M-30 -54v-5h22v5z" fill={shade('#fad77f', '#cdb083')} />
      <path d="M-19 -70c9 -5 9 11 2 11h-4c-7 0 -7 -16 2 -11z" fill="#e9797b" />
      <path d="M-19 -70q0 -7 7 -6q-1 5 -7 6z" fill="#7dbb86" />
      <Globe night={night} at="16 -49" />
    </g>
  );
}

function PupilDesk({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const steel = shade('#8fa5cc', '#9a9fca');
  return (
    <g transform={`translate(${at})`}>
      <Line d="M-17 0l2 -34M17 0l-2 -34M-42 0v-42M-42 -20h18v20" ink={steel} width={3} />
      <Line d="M-20 -35h40M-41 -21h17M-42 -45v11" ink={shade('#f6cd74', '#c4a883')} width={5} />
      <Line d="M4 -46l-3 -11" ink="#e9939a" width={2.5} />
      <Line d="M8 -46l2 -13" ink="#7dbb9a" width={2.5} />
      <path d="M0 -48h12v11h-12zM-18 -41h14v4h-14z" fill={shade('#b7a5e3', '#a592cf')} />
    </g>
  );
}

function Clock({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <circle r="16" fill={shade('#f5a099', '#b5798f')} />
      <circle r="12.5" fill={shade('#fff', '#d5cfdc')} />
      <Line d="M0 -10v0M10 0v0M0 10v0M-10 0v0" ink="#a9a3c4" />
      <Line d={night ? 'M-4 -3l4 3l1 -7' : 'M-4 -3l4 3l6 -4'} ink="#7b7399" width={1.6} />
    </g>
  );
}

function Painting({ night, at }: ThingProps): ReactNode {
  return (
    <g transform={`translate(${at}) rotate(-4)`} opacity={night ? 0.55 : 1}>
      <path d="M-17 -26h34v26h-34z" fill="#fff" />
      {['#f5a099', '#fad77f', '#92d3b4'].map((ink, index) => (
        <Line
          key={ink}
          d={`M${index * 3 - 12} -6a1 1 0 0 1 ${24 - index * 6} 0`}
          ink={ink}
          width={3}
        />
      ))}
      <circle cy="-25" r="2" fill="#8fa5cc" />
    </g>
  );
}

export default function Classroom({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const frame = shade('#fff', '#9ba1c8');
  return (
    <>
      <Band fill={shade('#fbf1c7', '#5b5f90')} />
      <Band from={186} fill={shade('#c5e2ee', '#4f6292')} />
      <Line d={PANELS} ink={shade('#b5d7e7', '#485a89')} width={1.5} />
      <Band from={183} to={188} fill={shade('#fff', '#7c84b2')} />
      <Band from={233} fill={shade('#fff', '#7c84b2')} />
      <Boards fill={shade('#bcd5b4', '#617596')} seams={shade('#aac7a4', '#556889')} />
      {[-520, -320, -120, 38, 490, 690, 890].map((x) => (
        <Window key={x} night={night} at={`${x} 164`} frame={frame} main={x === 38} />
      ))}
      <Lamp night={night} at="130 -62" />
      <Bunting night={night} y={2} />
      <Blackboard night={night} at="322 148" />
      <Clock night={night} at="134 106" />
      {['134 166', '-42 120', '418 112'].map((at) => (
        <Painting key={at} night={night} at={at} />
      ))}
      {['-190 254', '-50 254', '40 254', '430 254', '600 254'].map((at) => (
        <PupilDesk key={at} night={night} at={at} />
      ))}
      <Plant night={night} at="134 246" />
      <Desk night={night} at="300 258" />
    </>
  );
}
