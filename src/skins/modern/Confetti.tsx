import type { ReactNode } from 'react';
import { Rain, type Paint } from '../Rain.tsx';
import { COLOURS } from './colours.ts';

const paint: Paint = (pen, { x, y, angle, opacity }, colour, size) => {
  pen.translate(x, y);
  pen.rotate(angle);
  pen.globalAlpha = opacity;
  pen.fillStyle = COLOURS[colour] ?? '';
  pen.fillRect(-size / 2, 0, size, size * (0.4 + 0.25 * Math.cos(angle * 2)));
};

export function Confetti(): ReactNode {
  return <Rain paint={paint} />;
}
