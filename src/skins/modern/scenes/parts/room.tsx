import type { ReactNode } from 'react';
import { Line } from './Line.tsx';
import { across, Band, BOUNDS, shades, type SceneProps } from './sky.tsx';

/** A thing is drawn around its own origin, usually the middle of its foot, and put at `at`. */
export interface ThingProps extends SceneProps {
  at: string;
}

export const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0z`;

export const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** One path of a shape repeated across the whole width. */
export const repeat = (step: number, through: number, shape: (x: number) => string): string =>
  across(step, through).map(shape).join('');

/** One path of level lines across the whole width. */
export const levels = (...heights: number[]): string =>
  heights.map((y) => `M${BOUNDS.left} ${y}H${BOUNDS.right}`).join('');

export function Glow({ x = 0, y, r }: { x?: number; y: number; r: number }): ReactNode {
  return [1, 0.7, 0.42].map((part) => (
    <circle key={part} cx={x} cy={y} r={r * part} fill="#ffd98a" opacity="0.12" />
  ));
}

export function Boards({ fill, seams }: { fill: string; seams: string }): ReactNode {
  const ends = repeat(96, 20, (x) => `M${x} 251l-3 12M${x + 48} 263l-4 14M${x + 60} 241l-2 10`);
  return (
    <>
      <Band from={240} fill={fill} />
      <Line d={levels(240, 251, 263, 277) + ends} ink={seams} width={1.2} />
    </>
  );
}

interface WindowProps extends ThingProps {
  frame: string;
  /** The one window of a room that shows the sun or the moon. */
  main?: boolean;
}

export function Window({ night, at, frame, main }: WindowProps): ReactNode {
  const shade = shades(night);
  const arch = 'M-30 0v-60a30 30 0 0 1 60 0v60z';
  const moon = 'M13 -76a10 10 0 1 0 10 14a9 9 0 0 1 -10 -14z';
  const cloud = 'M-22 -27a4 4 0 0 1 0 -8a7 7 0 0 1 13 -2a5 5 0 0 1 3 10z';
  const stars = sparkle(-14, -68, 4) + sparkle(-19, -33, 2.5) + sparkle(16, -35, 3);
  return (
    <g transform={`translate(${at})`}>
      <path d={arch} fill={shade('#aadff8', '#303d78')} />
      <path d={night ? stars : cloud} fill={shade('#fff', '#fff1c2')} />
      {main && <path d={night ? moon : dot(14, -64, 9)} fill={shade('#ffdf78', '#fff1c2')} />}
      <path d="M-30 0v-12q14 -10 28 0q16 -14 32 -9v21z" fill={shade('#a9dcab', '#41628a')} />
      <Line d={arch} ink={frame} width={5} />
      <Line d="M0 0v-90M-30 -46h60" ink={frame} width={2.5} />
      <Line d="M-35 1h70" ink={frame} width={6} />
    </g>
  );
}

export function Bunting({ night, y }: SceneProps & { y: number }): ReactNode {
  const shade = shades(night);
  const flags = [
    [shade('#f5a099', '#c47c90'), 8, 'm0 3l16 5l-12 12z'],
    [shade('#fad77f', '#cdb083'), 31, 'm0 9l17 2l-10 14z'],
    [shade('#92d3b4', '#6ba5a3'), 56, 'm0 11l17 -2l-7 16z'],
    [shade('#9dbdf2', '#8391d2'), 80, 'm0 8l16 -5l-4 17z'],
  ] as const;
  return (
    <>
      {flags.map(([fill, from, flag]) => (
        <path key={from} d={repeat(104, 40, (x) => `M${x + from} ${y}${flag}`)} fill={fill} />
      ))}
      <Line d={repeat(104, 40, (x) => `M${x} ${y}q52 22 104 0`)} ink="#a9a3c4" width={1.2} />
    </>
  );
}

export function Plant({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <path
        d="M0 -18q-14 -22 0 -42q14 20 0 42q-22 -6 -22 -30q20 6 22 30q2 -24 22 -30q0 24 -22 30z"
        fill={shade('#86c79a', '#5c9791')}
      />
      <path d="M-13 -21h26v6h-2l-3 15h-16l-3 -15h-2z" fill={shade('#eea58f', '#ad7b8a')} />
    </g>
  );
}

/** A lamp that hangs from the ceiling. */
export function Lamp({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      {night && <Glow y={4} r={52} />}
      <Line d="M0 -14V-800" ink={shade('#b4bccb', '#8586b0')} width={1.5} />
      <circle cy="1" r="6" fill={shade('#fffdf4', '#fff3bd')} />
      <path d="M-17 0q1 -13 13 -15v-4h8v4q12 2 13 15z" fill={shade('#f4b0a0', '#eeb07f')} />
    </g>
  );
}

/** Sits up by day and sleeps by night. */
export function Cat({ night, at, fur }: ThingProps & { fur: string }): ReactNode {
  const body = night ? 'M-14 0q-2 -19 16 -19t16 19z' : 'M-11 0q-5 -16 5 -27h12q10 11 5 27z';
  const eyes = night ? 'M-7 -1q2 2 4 0M3 -1q2 2 4 0' : 'M-4.5 -2v1.5M4.5 -2v1.5';
  return (
    <g transform={`translate(${at})`} fill={fur}>
      <Line d={night ? 'M16 -3q7 6 3 16' : 'M9 -3q13 0 10 -13t3 -12'} ink={fur} width={4.5} />
      <path d={body} />
      {!night && <ellipse cy="-12" rx="5" ry="9" fill="#fff7ec" />}
      <g transform={night ? 'translate(-9 -9) rotate(-8)' : 'translate(0 -31)'}>
        <path d="M-11 0l1 -15l7 6h6l7 -6l1 15q0 9 -11 9t-11 -9z" />
        <ellipse cy="4.5" rx="5" ry="3.5" fill="#fff7ec" />
        <path d="M-2 2h4l-2 2.5zM-8.5 -11l3.5 3l-4 2zM8.5 -11l-3.5 3l4 2z" fill="#e78c94" />
        <Line d={eyes} ink="#62587e" width={night ? 1.1 : 2.3} />
      </g>
    </g>
  );
}
