import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import { dot, Glow, levels, repeat, type ThingProps } from './parts/room.tsx';
import { Band, shades, Sky, type SceneProps } from './parts/sky.tsx';

const TIERS = [158, 170, 182, 194];
const CROWD = [
  ['#f0aaa4', '#b083a2'],
  ['#fdf6e8', '#aaa7cd'],
  ['#f6db96', '#b8a595'],
  ['#9bb7e8', '#7c8ccb'],
  ['#a2d6bf', '#6f9fab'],
] as const;
const SEATS = CROWD.map((_, colour) =>
  TIERS.map((y, tier) => {
    const through = ((colour * (tier + 1) + tier * 3) % CROWD.length) * 10 + (tier % 2) * 5;
    return repeat(50, through, (x) => `M${x} ${y}v0`);
  }).join(''),
);
const AISLES = repeat(150, 60, (x) => `M${x} 150h10l3 52h-16z`);
const STRIPES = repeat(88, 10, (x) => `M${x} 215h44l${(x - 152) / 4} 85h-55z`);

function Stands({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <Line
        d={repeat(75, 40, (x) => `M${x} 148v-28`)}
        ink={shade('#b3c0da', '#8f92c0')}
        width={1.5}
      />
      <path d={repeat(150, 40, (x) => `M${x} 119l17 5l-17 6z`)} fill={shade(...CROWD[0])} />
      <path d={repeat(150, 115, (x) => `M${x} 119l17 5l-17 6z`)} fill={shade(...CROWD[2])} />
      <Band from={146} fill={shade('#c6d3e8', '#565c92')} />
      {CROWD.map(([byDay, byNight], colour) => (
        <Line key={byDay} d={SEATS[colour] ?? ''} ink={shade(byDay, byNight)} width={7.5} />
      ))}
      <Line d={levels(...TIERS.map((y) => y + 5))} ink={shade('#b8c7e0', '#4d5388')} width={3} />
      <path d={AISLES} fill={shade('#dbe4f2', '#6a70a3')} />
      <Band from={143} to={150} fill={shade('#fbfcff', '#8f92c0')} />
      <Band from={201} fill={shade('#fbfcff', '#8f92c0')} />
      <path d={repeat(100, 0, (x) => `M${x} 204h50v9h-50z`)} fill={shade('#c3def3', '#7781b8')} />
    </>
  );
}

function Floodlight({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const steel = shade('#a9b8d4', '#8f92c0');
  const bulbs = [-10, 0, 10].map((x) => dot(x, -5, 3.6) + dot(x, 5, 3.6)).join('');
  return (
    <g transform={`translate(${at})`}>
      {night && <Glow y={0} r={46} />}
      <path d="M-2 0h4l2 90h-8z" fill={steel} />
      <rect x="-17" y="-12" width="34" height="24" rx="5" fill={steel} />
      <path d={bulbs} fill={shade('#f1f6fc', '#fff8d0')} />
    </g>
  );
}

function Goal({ night, at }: ThingProps): ReactNode {
  const upright = [-27, -18, -9, 0, 9, 18, 27].map((x) => `M${x} -60v52`).join('');
  const level = [-51, -42, -33, -24, -15].map((y) => `M-36 ${y}h72`).join('');
  return (
    <g transform={`translate(${at})`}>
      <path d="M-36 0v-60h72v60l-8 -8h-56z" fill={shades(night)('#6fae9ce0', '#40617dc0')} />
      <Line d={`${upright}${level}M-36 0l8 -8h56l8 8`} ink="#ffffffa8" width={1} />
      <Line d="M-36 0v-60h72v60" ink="#fff" width={4.5} />
    </g>
  );
}

function Ball({ at }: { at: string }): ReactNode {
  return (
    <g transform={`translate(${at})`}>
      <ellipse rx="11" ry="2.5" fill="#2a234020" />
      <circle cy="-10" r="10" fill="#fff" />
      <path
        d="M0 -14l4 3l-1.5 4.5h-5l-1.5 -4.5zM-3 -19.5h6l-3 2.5zM8 -16l2 5l-3.5 -1.5zM-8 -16l-2 5l3.5 -1.5zM8 -4l-4.5 3.3l1 -3.5zM-8 -4l4.5 3.3l-1 -3.5z"
        fill="#7b7fa6"
      />
    </g>
  );
}

function Trophy({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <path d="M-33 0v-17h22v-11h22v16h22v12z" fill={shade('#f3f1fa', '#aaa7cd')} />
      <Line d="M-32 -17h20M-10 -28h20M12 -12h20" ink={shade(...CROWD[0])} width={3} />
      <path d="M-10 -56h20q0 15 -8 17v5l5 4h-14l5 -4v-5q-8 -2 -8 -17z" fill="#f6c960" />
      <Line d="M-9 -53c-9 -1 -7 10 2 10M9 -53c9 -1 7 10 -2 10" ink="#f6c960" />
    </g>
  );
}

export default function Stadium({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <Sky night={night} />
      {[-620, -370, -120, 10, 140, 384, 620, 870].map((x) => (
        <Floodlight key={x} night={night} at={`${x} ${x === 140 ? 92 : 62}`} />
      ))}
      <Stands night={night} />
      <Band from={215} fill={shade('#9ad48f', '#568f80')} />
      <path d={STRIPES} fill={shade('#8bca83', '#4d8578')} />
      {night && <path d="M126 104h28L280 254a80 14 0 0 1 -160 2z" fill="#fff3bd1a" />}
      <Line d={`${levels(244)}M252 244l-12 26h136l-24 -26`} ink={shade('#ffffffb0', '#ffffff70')} />
      <Goal night={night} at="301 244" />
      <Ball at="290 262" />
      <Trophy night={night} at="-4 256" />
      <Line d="M404 244v-42" ink="#fff" width={2.5} />
      <path d="M405 201l19 7l-19 8z" fill={shade('#f28f88', '#d98a94')} />
    </>
  );
}
