import type { ReactNode } from 'react';
import type { Hat } from '../../../rules/hats.ts';

type Prize = Exclude<Hat, 'straw'>;

const [RED, GOLD, BLUE, VIOLET, WHITE, BLACK] = [
  '#f4645f',
  '#ffc53d',
  '#4aa8ff',
  '#7d5fd6',
  '#fff6ea',
  '#453d63',
];

/** Shapes from back to front, each with its fill. */
const SHAPES: Record<Prize, [fill: string, d: string][]> = {
  party: [
    ['#ff8fc7', 'M-19 -26l19 -38l19 38q-19 6 -38 0z'],
    [GOLD, 'M-14 -36l22 -12l4 8l-29 14l-2 0z'],
    ['#3ecf8e', 'M0 -70a5.5 5.5 0 1 0 .1 0z'],
  ],
  cap: [
    [BLUE, 'M-29 -21q0 -28 29 -28t29 26z'],
    [WHITE, 'M-4 -49q-10 10 -9 27l24 -1q2 -16 -5 -26z'],
    [RED, 'M-29 -21q30 -10 58 -6q16 1 20 9q-20 1 -28 -3q-22 -4 -50 0zM-3 -49a4 4 0 0 1 8 0z'],
  ],
  chef: [
    [WHITE, 'M-21 -34c-18 -2 -17 -26 1 -23c4 -14 34 -14 39 0c19 -3 20 21 2 23z'],
    [WHITE, 'M-22 -36q22 -4 44 0v13q-22 -4 -44 0z'],
    ['none', 'M-9 -39l-2 -10M9 -39l2 -10'],
  ],
  pirate: [
    [BLACK, 'M-46 -22q2 -18 17 -15q8 -20 29 -20t29 20q15 -3 17 15q-46 -8 -92 0z'],
    [GOLD, 'M-46 -22q46 -12 92 0l-2 4q-44 -9 -88 0z'],
    [WHITE, 'M0 -53l3 7l8 .5l-6 5l2 7.500l-7 -4l-7 4l2 -7.500l-6 -5l8 -.5z'],
  ],
  viking: [
    [WHITE, 'M-24 -29q-24 -4 -18 -32q6 16 23 18zM24 -29q24 -4 18 -32q-6 16 -23 18z'],
    ['#b4bfd3', 'M-27 -25q2 -27 27 -27t27 27z'],
    [GOLD, 'M-4 -52h8v24h-8zM-29 -29q29 -5 58 0v8q-29 -5 -58 0z'],
  ],
  top: [
    [BLACK, 'M-19 -27l-3 -34q22 -6 44 0l-3 34z'],
    [RED, 'M-20 -38h40l-1 10h-38z'],
    [BLACK, 'M-36 -30q36 5 72 0q0 8 -8 8h-56q-8 0 -8 -8z'],
  ],
  wizard: [
    [VIOLET, 'M-22 -27q10 -34 25 -41q12 -2 23 10q-9 -3 -14 0q5 14 10 31z'],
    [VIOLET, 'M-45 -20q8 -11 45 -11t45 11q-45 -5 -90 0z'],
    [GOLD, 'M0 -53l2.5 5.500l6 1l-4.5 4l1 6l-5 -3l-5 3l1 -6l-4.5 -4l6 -1z'],
  ],
  crown: [
    [RED, 'M-20 -34q20 -28 40 0z'],
    [GOLD, 'M-24 -23l-6 -29l17 13l13 -19l13 19l17 -13l-6 29q-24 -5 -48 0z'],
    [BLUE, 'M0 -41l5 6l-5 6l-5 -6z'],
  ],
};

export function PrizeHat({ hat }: { hat: Prize }): ReactNode {
  return (
    <g className="prize-hat" data-hat={hat} transform="rotate(-6)">
      {SHAPES[hat].map(([fill, d]) => (
        <path key={d} fill={fill} d={d} />
      ))}
    </g>
  );
}
