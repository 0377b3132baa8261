import type { Note } from '../platform/audio/note.ts';
import type { MazeEvent } from '../rules/maze/life.ts';
import type { Actor, Picture } from '../rules/maze/picture.ts';
import { placeOf, type Plan } from '../rules/maze/plan.ts';

export type Pen = CanvasRenderingContext2D;

/** How a skin shows both mazes. The pen is scaled so that a cell measures 1. */
export interface MazeLook {
  drawWalls: (pen: Pen, plan: Plan) => void;
  draw: (pen: Pen, plan: Plan, picture: Picture) => void;
  /** Gives a voice to seconds and pitches. */
  voice: (beeps: readonly [number, number][]) => Note[];
}

const FALLING = [15, 11, 7, 3, 0, -5];

/** The same melodies in every skin. `count` makes dots go to and fro. */
export function melodyFor(event: MazeEvent, count: number): [number, number][] {
  const run = (seconds: number, ...pitches: number[]) =>
    pitches.map((pitch): [number, number] => [seconds, pitch]);
  switch (event.type) {
    case 'ready':
      return run(0.16, 0, 4, 7, 12);
    case 'dot':
      return run(0.025, count % 2 ? 7 : 12);
    case 'pellet':
      return run(0.04, 12, 19, 16, 24, 19, 28);
    case 'ghost':
      return run(0.035, 7, 14, 21, 28);
    case 'cleared':
      return run(0.11, 12, 16, 19, 24, 19, 24);
    case 'collapse':
      return run(0.24, FALLING[event.frame] ?? 0);
  }
}

/** Draws around the middle of a cell. */
export function atCell(pen: Pen, plan: Plan, cell: number, draw: () => void): void {
  const [x, y] = placeOf(plan, cell);
  at(pen, x, y, draw);
}

function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  draw();
  pen.restore();
}

/** Draws around an actor, and in the tunnel at both its ends. */
export function atActor(pen: Pen, { width }: Plan, { x, y }: Actor, draw: () => void): void {
  at(pen, x, y, draw);
  if (x < 0 || x > width - 1) at(pen, x < 0 ? x + width : x - width, y, draw);
}

/** Fonts go by pixels, and some browsers draw nothing sensible below one. */
export function write(
  pen: Pen,
  text: string,
  size: number,
  font: string,
  x: number,
  baseline: number,
): void {
  pen.save();
  pen.scale(size / 32, size / 32);
  pen.font = font.replace('SIZE', '32px');
  pen.textAlign = 'center';
  pen.fillText(text, (x * 32) / size, (baseline * 32) / size);
  pen.restore();
}
