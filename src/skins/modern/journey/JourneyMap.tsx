import type { ReactNode } from 'react';
import { hashOf } from '../../../rules/hash.ts';
import type { MapPlan, Point } from '../../map.ts';
import { COLOURS } from '../colours.ts';
import { LANDMARKS } from './landmarks.tsx';

/** The land from the first row to the last, by day and by night. */
const LANDS = [
  [
    '#b4df94',
    '#a3d68c',
    '#c9e08f',
    '#ecdf9c',
    '#b9dd9d',
    '#9ed3a6',
    '#c3dcc0',
    '#d5d3ea',
    '#c9b8e6',
  ],
  [
    '#3c6f68',
    '#376862',
    '#486f60',
    '#62695f',
    '#416b66',
    '#366470',
    '#48617b',
    '#555b8a',
    '#594c88',
  ],
];

function roadThrough(stops: readonly Point[], width: number): string {
  return stops
    .map(({ x, y }, index) => {
      const from = stops[index - 1];
      if (!from) return `M${x} ${y}`;
      if (from.y === y) return `Q${(from.x + x) / 2} ${y + (index % 2 ? 18 : -14)} ${x} ${y}`;
      const out = x + (x > width / 2 ? 72 : -72);
      return `C${out} ${from.y} ${out} ${y} ${x} ${y}`;
    })
    .join('');
}

/** From a wavy line at this height down to the map's foot. */
function landBelow(y: number, width: number, height: number): string {
  const shift = hashOf(String(y)) % 90;
  const waves = 't90 0'.repeat(Math.ceil(width / 90) + 1);
  return `M${-shift} ${y}q45 -20 90 0${waves}V${height}H0z`;
}

const SCENERY = [
  <>
    <path d="M0 0v-8" />
    <circle cy="-13" r="7" fill="#3ecf8e" />
  </>,
  <path key="fir" d="M0 0v-4M-7 -4l7 -19l7 19z" fill="#24a173" />,
  <path key="bush" d="M-9 0a5 5 0 0 1 2 -9a6 6 0 0 1 12 0a5 5 0 0 1 4 9z" fill="#7ccf6a" />,
  <path key="rock" d="M-8 0l3 -8l7 -2l6 10z" fill="#cfcbe3" />,
  <>
    <path d="M0 0v-7" />
    <circle cy="-10" r="3.5" fill="#ff8fc7" />
  </>,
];

const GOAL = (
  <>
    <path d="M-28 2v-50M28 2v-50" strokeWidth="3" />
    <path d="M-28 -48q28 10 56 0v15q-28 10 -56 0z" fill="#f4645f" />
    <path
      d="M0 -58l4 9l10 1l-7.5 6.5l2.5 10l-9 -5.5l-9 5.5l2.5 -10l-7.5 -6.5l10 -1z"
      fill="#ffc53d"
    />
    <path d="M-28 -48v-10l-10 4zM28 -48v-10l10 4z" fill="#4aa8ff" />
  </>
);

/** A balloon, a tent and a stall: what is painted, what stands behind it, and how high its sign is. */
const STALLS = [
  [
    'M-7 -14c-8 -9 -17 -14 -17 -26a24 22 0 0 1 48 0c0 12 -9 17 -17 26z',
    'M-7 -14l2 7h10l2 -7M-7 -7h14l-2 9h-10z',
    -40,
  ],
  ['M-30 2l6 -30q16 -8 24 -26q8 18 24 26l6 30z', 'M0 -54v-10l11 3l-11 4', -20],
  [
    'M-29 -36l7 -18h44l7 18q-7 8 -14.5 0q-7 8 -14.5 0q-7 8 -14.5 0q-7 8 -14.5 0z',
    'M-24 2v-38h48v38z',
    -15,
  ],
] as const;

/** Stands for a theme whose scene has had its landmark, and bears the theme's sign. */
function Stall({ icon, index }: { icon: string; index: number }): ReactNode {
  const [painted, frame, height] = STALLS[index % STALLS.length] ?? STALLS[0];
  return (
    <>
      <path d={frame} fill="#d99a5b" />
      <path d={painted} fill={COLOURS[index % 5]} />
      <circle cy={height} r="13" fill="#fff6ea" />
      <path d={icon} transform={`translate(-9.6 ${height - 9.6}) scale(.8)`} />
    </>
  );
}

export function JourneyMap({ width, height, stops, reached, night }: MapPlan): ReactNode {
  const rows = [...new Set(stops.map(({ y }) => y))];
  const lands = LANDS[Number(night)] ?? [];
  const road = roadThrough(stops, width);
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <rect width={width} height={height} fill={night ? '#283668' : '#a5dcf8'} />
      {rows.map((y, row) => (
        <path
          key={y}
          d={landBelow(y - 66, width, height)}
          fill={lands[Math.round((row * (lands.length - 1)) / (rows.length - 1))]}
        />
      ))}
      <path d={road} stroke={night ? '#2a2340' : '#b98f55'} strokeWidth="19" />
      <path d={road} stroke={night ? '#8b84a8' : '#fbf0d3'} strokeWidth="15" />
      <path d={roadThrough(stops.slice(0, reached + 1), width)} stroke="#ffc53d" strokeWidth="15" />
      <path d={road} stroke="#2a234055" strokeWidth="2" strokeDasharray="1 8" />
      <g stroke="#2a2340" strokeWidth="1.6">
        {stops.map(({ x, y, scene, icon }, index) => (
          <g key={index} transform={`translate(${x} ${y})`} opacity={index > reached ? 0.62 : 1}>
            <g transform="translate(0 -22)">
              {icon ? <Stall {...{ icon, index }} /> : scene ? LANDMARKS[scene] : GOAL}
            </g>
            {x + 104 < width && (
              <g transform={`translate(${48 + (index % 3) * 4} ${index % 2 ? -24 : 44})`}>
                {SCENERY[hashOf(`${index}`) % SCENERY.length]}
              </g>
            )}
          </g>
        ))}
      </g>
    </svg>
  );
}
