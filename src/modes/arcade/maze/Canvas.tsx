import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { everyFrame } from '../../../platform/screen/frames.ts';
import type { Picture } from '../../../rules/maze/picture.ts';
import type { Plan } from '../../../rules/maze/plan.ts';
import type { MazeLook } from '../../../skins/maze.ts';

interface Props {
  plan: Plan;
  look: MazeLook;
  /** Called once a frame with the page's time in seconds. No picture means no change. */
  onFrame: (now: number, force: boolean) => Picture | undefined;
}

/** Draws outside React's renders: the walls once, on a canvas of their own, and the rest each frame. */
export function Canvas({ plan, look, onFrame }: Props): ReactNode {
  const walls = useRef<HTMLCanvasElement>(null);
  const actors = useRef<HTMLCanvasElement>(null);
  const frame = useEffectEvent(onFrame);

  useEffect(() => {
    const [behind, pen] = [walls, actors].map(({ current }) => current?.getContext('2d'));
    if (!behind || !pen) return undefined;
    let resized = true;

    const observer = new ResizeObserver(() => {
      const width = Math.round(pen.canvas.clientWidth * Math.min(devicePixelRatio, 2));
      const cell = width / plan.width;
      for (const each of [behind, pen]) {
        Object.assign(each.canvas, { width, height: Math.round(cell * plan.height) });
        each.scale(cell, cell);
      }
      look.drawWalls(behind, plan);
      resized = true;
    });
    observer.observe(pen.canvas);

    const stop = everyFrame((_, now) => {
      const picture = frame(now, resized);
      if (!picture) return true;
      resized = false;
      pen.clearRect(0, 0, plan.width, plan.height);
      look.draw(pen, plan, picture);
      return true;
    });

    return () => {
      observer.disconnect();
      stop();
    };
  }, [plan, look]);

  return (
    <>
      <canvas ref={walls} aria-hidden="true" />
      <canvas ref={actors} aria-hidden="true" />
    </>
  );
}
