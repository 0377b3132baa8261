import type { Ghost, Picture } from '../../rules/maze/picture.ts';
import { cellsWith, placeOf, type Plan } from '../../rules/maze/plan.ts';
import { atActor, atCell, write, type MazeLook, type Pen } from '../maze.ts';
import { BLACK, BLUE, BRIGHT, WHITE } from './palette.ts';
import { PIXEL_FONT, runsOf, topOf } from './pixel-font.ts';
import { BRICKS, DOT, DYING, PELLET, SPRITES } from './sprites.ts';
import { beeps } from './tunes.ts';

const GHOSTS = [BRIGHT.magenta, BRIGHT.red, BRIGHT.green, BRIGHT.white];
const OTHER_LETTERS = 'SIZE "Atkinson Hyperlegible Next", sans-serif';

type Run = ReturnType<typeof runsOf>[number];

/** Fills runs of a sprite's pixels from a corner, on whole pixels of the canvas. */
function fill(pen: Pen, runs: readonly Run[], left: number, top: number, cell: number): void {
  const edge = (pixels: number) => Math.round((pixels * cell) / 8);
  for (const [x, y, length] of runs) {
    pen.fillRect(
      Math.round(left) + edge(x),
      Math.round(top) + edge(y),
      edge(x + length) - edge(x),
      edge(y + 1) - edge(y),
    );
  }
}

/** One sprite around the origin. */
function stamp(pen: Pen, bitmap: readonly string[], ink: string): void {
  const { a: cell, e, f } = pen.getTransform();
  pen.resetTransform();
  pen.fillStyle = ink;
  fill(pen, runsOf(bitmap), e - cell / 2, f - cell / 2, cell);
}

/** One sprite in many cells. */
function tile(
  pen: Pen,
  plan: Plan,
  cells: readonly number[],
  bitmap: readonly string[],
  ink: string,
): void {
  const [size, runs] = [pen.getTransform().a, runsOf(bitmap)];
  pen.save();
  pen.resetTransform();
  pen.fillStyle = ink;
  for (const [x, y] of cells.map((cell) => placeOf(plan, cell)))
    fill(pen, runs, x * size, y * size, size);
  pen.restore();
}

function drawWalls(pen: Pen, plan: Plan): void {
  pen.fillStyle = BLACK;
  pen.fillRect(0, 0, plan.width, plan.height);
  tile(pen, plan, cellsWith(plan, '#'), BRICKS, BLUE);
}

function drawLetters(pen: Pen, plan: Plan, letters: Picture['letters']): void {
  // The paper is a pixel larger all round, or the dots of an Ä would merge with the dark outside.
  pen.fillStyle = BRIGHT.white;
  for (const { cell } of letters)
    atCell(pen, plan, cell, () => pen.fillRect(-5 / 8, -5 / 8, 10 / 8, 10 / 8));
  pen.fillStyle = BLACK;
  for (const { cell, key } of letters) {
    const bitmap = PIXEL_FONT.get(key);
    atCell(pen, plan, cell, () => {
      if (!bitmap) return write(pen, key, 1, OTHER_LETTERS, 0, 3 / 8);
      pen.translate((8 - (bitmap[0]?.length ?? 0)) / 16, topOf(bitmap) / 8);
      stamp(pen, bitmap, BLACK);
    });
  }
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
  tile(pen, plan, dots, DOT, WHITE);
  tile(pen, plan, pellets, PELLET, seconds % 0.64 < 0.32 ? BRIGHT.green : BRIGHT.cyan);
  drawLetters(pen, plan, letters);
  const { collapse, mouth, facing } = player;
  const sprite =
    collapse === null ? SPRITES[mouth < 0.5 ? 'closed' : facing] : DYING[Math.floor(collapse)];
  atActor(pen, plan, player, () => stamp(pen, sprite ?? [], BRIGHT.yellow));
  for (const ghost of ghosts)
    atActor(pen, plan, ghost, () => stamp(pen, SPRITES.ghost, inkOf(ghost, seconds)));
}

export const look: MazeLook = { drawWalls, draw, voice: beeps };
