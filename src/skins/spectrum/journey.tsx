import type { ReactNode } from 'react';
import type { Hat } from '../../rules/hats.ts';
import type { MapPlan, Point } from '../map.ts';
import type { JourneyLook } from '../skin.ts';
import { Fellow } from './Figure.tsx';
import { FIGURE } from './glyphs.ts';
import { LANDMARKS, type Layer } from './landmarks.ts';
import { BLACK, BLUE, BRIGHT, FESTIVE, GREEN } from './palette.ts';
import { outlineOf } from './Pixels.tsx';
import { BRICKS, sprite } from './sprites.ts';

const TREE = sprite('...#... ..###.. .#####. ..###.. .#####. ####### ...#... ...#...');
const BURST = sprite('....#.... .#..#..#. ..#...#.. . ##..#..## . ..#...#.. .#..#..#. ....#....');

const GOAL: Layer[] = [
  {
    ink: BRIGHT.white,
    bitmap: Array.from(
      { length: 24 },
      (_, row) => `....##${row > 11 ? '' : (row % 6 < 3 ? '###...' : '...###').repeat(3)}`,
    ),
  },
];

/** A pixel is two units, so that a landmark is about half as wide as a stop. */
const PIXEL = 2;

function roadThrough(stops: readonly Point[], width: number): string {
  return stops
    .map(({ x, y }, index) => {
      const from = stops[index - 1];
      if (!from) return `M${x} ${y}`;
      return from.y === y ? `H${x}` : `H${x + (x > width / 2 ? 52 : -52)}V${y}H${x}`;
    })
    .join('');
}

function PixelMap({ width, height, stops, reached }: MapPlan): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
      shapeRendering="crispEdges"
      fill="none"
    >
      <rect width={width} height={height} fill={BLACK} />
      <path d={roadThrough(stops, width)} stroke={BLUE} strokeWidth="16" />
      <path
        d={roadThrough(stops.slice(0, reached + 1), width)}
        stroke={BRIGHT.yellow}
        strokeWidth="4"
        strokeDasharray="4 4"
      />
      {stops.map(({ x, y, scene, icon }, index) => (
        <g key={index} transform={`translate(${x} ${y}) scale(${PIXEL})`}>
          {icon && (
            <path
              d={icon}
              transform="translate(-12 -37)"
              stroke={FESTIVE[index % FESTIVE.length]}
              strokeWidth="2"
            />
          )}
          {(icon ? [] : scene ? LANDMARKS[scene] : GOAL).map(({ ink, bitmap }, layer) => (
            <path key={layer} d={outlineOf(bitmap, -12, -38)} fill={ink} />
          ))}
          {x + 104 < width && <path d={outlineOf(TREE, 22, index % 2 ? -18 : 12)} fill={GREEN} />}
        </g>
      ))}
    </svg>
  );
}

function Portrait({ hat }: { hat: Hat }): ReactNode {
  return (
    <svg className="portrait" viewBox="4 -8 32 32" aria-hidden="true" shapeRendering="crispEdges">
      <rect x="11" y="3" width="18" height="18" fill={BLACK} />
      <Fellow mood="calm" hat={hat} rows={FIGURE.slice(0, 3)} row={0} column={0} />
    </svg>
  );
}

const BURSTS = [
  [4, 30],
  [98, 12],
  [20, 74],
  [92, 60],
  [-30, 10],
  [140, 36],
  [30, -24],
  [80, -44],
] as const;

function Finale({ hat }: { hat: Hat }): ReactNode {
  return (
    <svg
      className="pixel-figure"
      viewBox="0 -2 116 136"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      {BURSTS.map(([x, y], index) => (
        <path key={index} d={outlineOf(BURST, x, y)} fill={FESTIVE[index % FESTIVE.length]} />
      ))}
      <path
        d={[30, 38, 46, 54, 62, 70, 78].map((x) => outlineOf(BRICKS, x, 120)).join('')}
        fill={BRIGHT.red}
      />
      <Fellow mood="happy" hat={hat} rows={FIGURE} row={2} column={4.75} />
      <rect x={-600} y={128} width={1300} height={8} fill={GREEN} />
    </svg>
  );
}

export const look: JourneyLook = { Map: PixelMap, Portrait, Finale };
