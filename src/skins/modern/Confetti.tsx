import { useEffect, useRef, useState, type ReactNode } from 'react';
import { everyFrame } from '../../platform/frames.ts';
import { freshSeed } from '../../platform/seed.ts';
import { flightOf, throwConfetti } from '../../rules/confetti.ts';
import { COLOURS } from './colours.ts';

/** Rains once, from the moment it is mounted. */
export default function Confetti(): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const [over, setOver] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);

  useEffect(() => {
    const canvas = ref.current;
    const pen = canvas?.getContext('2d');
    if (!canvas || !pen) return undefined;
    const { clientWidth: width, clientHeight: height } = canvas;
    const ratio = Math.min(devicePixelRatio, 2);
    Object.assign(canvas, { width: width * ratio, height: height * ratio });
    const size = Math.max(11, height / 55);
    const scraps = throwConfetti(freshSeed());

    return everyFrame((seconds) => {
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
      let falling = false;
      for (const scrap of scraps) {
        const { x, y, angle, opacity } = flightOf(scrap, seconds);
        if (opacity === 0) continue;
        falling = true;
        pen.setTransform(
          ratio,
          0,
          0,
          ratio,
          (scrap.across * width + x) * ratio,
          (y - size) * ratio,
        );
        pen.rotate(angle);
        pen.globalAlpha = opacity;
        pen.fillStyle = COLOURS[scrap.colour] ?? '';
        pen.fillRect(-size / 2, 0, size, size * (0.4 + 0.25 * Math.cos(angle * 2)));
      }
      if (!falling) setOver(true);
      return falling;
    });
  }, []);

  return !over && <canvas ref={ref} className="confetti" aria-hidden="true" />;
}
