import type { Ghost, Picture } from '../../rules/maze/picture.ts';
import { cellsWith, type Plan } from '../../rules/maze/plan.ts';
import { runsOf } from '../../rules/pixel-font.ts';
import { atActor, atCell, write, type MazeLook, type Pen } from '../maze.ts';
import { BLACK, BLUE, BRIGHT, WHITE } from './palette.ts';
import { BRICKS, DOT, DYING, PELLET, SPRITES } from './sprites.ts';
import { beeps } from './tunes.ts';

const GHOSTS = [BRIGHT.magenta, BRIGHT.red, BRIGHT.green, BRIGHT.white];

/** Fills a cell's worth of pixels around the origin, on whole pixels of the canvas. */
function stamp(pen: Pen, bitmap: readonly string[], ink: string): void {
  const { a: cell, e, f } = pen.getTransform();
  const [left, top] = [Math.round(e - cell / 2), Math.round(f - cell / 2)];
  const edge = (pixels: number) => Math.round((pixels * cell) / 8);
  pen.resetTransform();
  pen.fillStyle = ink;
  for (const [x, y, length] of runsOf(bitmap)) {
    pen.fillRect(left + edge(x), top + edge(y), edge(x + length) - edge(x), edge(y + 1) - edge(y));
  }
}

function drawWalls(pen: Pen, plan: Plan): void {
  pen.fillStyle = BLACK;
  pen.fillRect(0, 0, plan.width, plan.height);
  for (const cell of cellsWith(plan, '#')) atCell(pen, plan, cell, () => stamp(pen, BRICKS, BLUE));
}

function inkOf({ mood, number }: Ghost, seconds: number): string {
  if (mood === 'hunting') return GHOSTS[number] ?? '';
  return mood === 'asleep' || (mood === 'recovering' && seconds % 0.64 < 0.32)
    ? WHITE
    : BRIGHT.cyan;
}

function draw(
  pen: Pen,
  plan: Plan,
  { dots, pellets, letters, player, ghosts, seconds }: Picture,
): void {
  for (const cell of dots) atCell(pen, plan, cell, () => stamp(pen, DOT, WHITE));
  for (const cell of pellets)
    atCell(pen, plan, cell, () =>
      stamp(pen, PELLET, seconds % 0.64 < 0.32 ? BRIGHT.green : BRIGHT.cyan),
    );
  for (const { cell, key } of letters) {
    atCell(pen, plan, cell, () => {
      pen.fillStyle = BRIGHT.white;
      pen.fillRect(-0.5, -0.5, 1, 1);
      pen.fillStyle = BLACK;
      write(
        pen,
        key,
        1,
        'SIZE "Hangman Pixel", "Atkinson Hyperlegible Next", sans-serif',
        1 / 8,
        3 / 8,
      );
    });
  }
  const { collapse, mouth, facing } = player;
  const sprite =
    collapse === null ? SPRITES[mouth < 0.5 ? 'closed' : facing] : DYING[Math.floor(collapse)];
  atActor(pen, plan, player, () => stamp(pen, sprite ?? [], BRIGHT.yellow));
  for (const ghost of ghosts)
    atActor(pen, plan, ghost, () => stamp(pen, SPRITES.ghost, inkOf(ghost, seconds)));
}

export const look: MazeLook = { drawWalls, draw, voice: beeps };
