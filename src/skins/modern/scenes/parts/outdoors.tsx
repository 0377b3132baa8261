import type { ReactNode } from 'react';
import { Line } from './Line.tsx';
import { across, BOUNDS, shades, Sky, type SceneProps } from './sky.tsx';

/** Where a thing stands. A negative size mirrors it. */
export type Spot = [x: number, y: number, size?: number];

export interface ThingProps extends SceneProps {
  at: Spot;
}

export const place = ([x, y, size = 1]: Spot): string =>
  `translate(${x} ${y}) scale(${size} ${Math.abs(size)})`;

export const LAMPLIGHT = '#ffdd85';

/** Draws the same thing at each of the spots. */
export function Several({
  of: Thing,
  at,
  night,
}: SceneProps & { of: (props: ThingProps) => ReactNode; at: Spot[] }): ReactNode {
  return at.map((spot) => <Thing key={spot.join()} at={spot} night={night} />);
}

/** Round dots, `at` a list such as "0 0,4 2". */
export function Dots({ at, ink, size }: { at: string; ink: string; size: number }): ReactNode {
  return <Line d={`M${at.replaceAll(',', 'h.01M')}h.01`} ink={ink} width={size} />;
}

export function Glow({ at, size }: { at: string; size: number }): ReactNode {
  return (
    <>
      <Dots at={at} ink="#ffd27a1c" size={size} />
      <Dots at={at} ink="#ffd27a38" size={size * 0.6} />
    </>
  );
}

/** Path data that repeats a relative `shape` across the whole width. */
export const repeat = (shape: string, step: number, y: number, through = 0): string =>
  across(step, through)
    .map((x) => `M${x} ${y}${shape}`)
    .join('');

/** Land whose skyline repeats a relative `shape`, which is `step` wide and ends level. */
export function Ridge(props: { shape: string; step: number; y: number; fill: string }): ReactNode {
  const { shape, step, y, fill } = props;
  const starts = across(step);
  const left = (starts[0] ?? 0) - step;
  return (
    <path
      d={`M${left} ${y}${shape.repeat(starts.length + 1)}V${BOUNDS.bottom}H${left}z`}
      fill={fill}
    />
  );
}

/** The sky moved up, so that its low cloud clears a tall landmark. */
export function HighSky({ night }: SceneProps): ReactNode {
  return (
    <g transform="translate(0 -17)">
      <Sky night={night} />
    </g>
  );
}

export function Ground({ fill }: { fill: string }): ReactNode {
  return <path d="M-900 252Q-200 252 0 244T340 243T1240 252V300H-900z" fill={fill} />;
}

export function Lawn({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const tuft = 'l-2 -3m4 3v-5m2 5l2 -3';
  return (
    <>
      <Ground fill={shade('#8bcd80', '#40747a')} />
      <Line
        d={repeat(`${tuft}m48 -14${tuft}`, 110, 273, 96)}
        ink={shade('#72ba70', '#35636d')}
        width={1.3}
      />
    </>
  );
}

export function Tree({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <path
        d="M-11 -11a11 11 0 0 1 -3 -20a14 14 0 0 1 28 0a11 11 0 0 1 -3 20z"
        fill={shade('#86c795', '#427184')}
      />
      <Line d="M-8 -33q1 -6 7 -7" ink={shade('#a9dcab', '#558696')} width={3} />
      <Line d="M0 0v-22m0 8l5 -5" ink={shade('#b2977a', '#454570')} width={3} />
    </g>
  );
}

export function Fir({ at, night, snowy }: ThingProps & { snowy?: boolean }): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <Line d="M0 0v-8" ink={shade('#b2977a', '#454570')} width={4} />
      <path
        d="M0 -50l11 18h-4l9 13h-5l9 13q-20 5 -40 0l9 -13h-5l9 -13h-4z"
        fill={shade('#72b69c', '#355f78')}
      />
      {snowy && (
        <path
          d="M0 -51l8 13q-4 3 -8 -1q-4 4 -8 1zM-7 -32h14l4 6q-5 3 -11 -2q-6 5 -11 2zM-11 -19h22l4 6q-8 3 -15 -3q-7 6 -15 3z"
          fill={shade('#fff', '#bcc7ee')}
        />
      )}
    </g>
  );
}

export function Flowers({ at, night }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={place(at)}>
      <Line d="M0 0v-12m0 11q0 -4 4 -5M11 3v-8" ink={shade('#5fa968', '#5a948e')} width={1.4} />
      <Dots
        at="0 -16,2.9 -14,1.8 -10.6,-1.8 -10.6,-2.9 -14"
        ink={shade('#fff', '#c2c8ee')}
        size={4}
      />
      <Dots
        at="11 -9.5,13.4 -7.8,12.5 -5,9.5 -5,8.6 -7.8"
        ink={shade('#f7909a', '#b488ba')}
        size={3.4}
      />
      <Dots at="0 -13,11 -7" ink={shade('#ffd25e', '#e8d49a')} size={3} />
    </g>
  );
}
