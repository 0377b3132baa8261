import { useEffect, useRef, useState, type ReactNode } from 'react';
import { everyFrame, wantsStillness } from '../platform/screen/frames.ts';
import { freshSeed } from '../platform/seed.ts';
import { flightOf, throwConfetti, type Flight } from './confetti.ts';
import './confetti.css';

/** Draws one scrap in one of the six colours. */
export type Paint = (
  pen: CanvasRenderingContext2D,
  flight: Flight,
  colour: number,
  size: number,
) => void;

/** Rains confetti once, from the moment it is mounted. */
export function Rain({ paint }: { paint: Paint }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const [over, setOver] = useState(wantsStillness);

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
        const flight = flightOf(scrap, seconds);
        if (flight.opacity === 0) continue;
        falling = true;
        pen.setTransform(ratio, 0, 0, ratio, 0, 0);
        paint(
          pen,
          { ...flight, x: scrap.across * width + flight.x, y: flight.y - size },
          scrap.colour,
          size,
        );
      }
      if (!falling) setOver(true);
      return falling;
    });
  }, [paint]);

  return !over && <canvas ref={ref} className="confetti" aria-hidden="true" />;
}
