import type { Ghost, Picture } from '../../rules/maze/picture.ts';
import { cellsWith, placeOf, VECTORS, type Plan } from '../../rules/maze/plan.ts';
import { atActor, atCell, write, type MazeLook, type Pen } from '../maze.ts';

const FLOOR = '#131a33';
const INK = '#1b1b3a';
const GHOSTS = ['#f4645f', '#ff8fc7', '#3ecf8e', '#b388ff'];
const FONT = '700 SIZE "Atkinson Hyperlegible Next", sans-serif';

function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Walls are thinner than their cells, which leaves room for figures larger than theirs. */
function drawWalls(pen: Pen, plan: Plan): void {
  const { width, height, cells } = plan;
  const wall = (x: number, y: number) => x < width && cells[y * width + x] === '#';
  const lines = new Path2D();
  const blocks = new Path2D();
  for (const cell of cellsWith(plan, '#')) {
    const [x, y] = placeOf(plan, cell);
    const [right, down] = [wall(x + 1, y), wall(x, y + 1)];
    if (right && down && wall(x + 1, y + 1)) blocks.rect(x + 0.5, y + 0.5, 1, 1);
    lines.moveTo(x + 0.5, y + (down ? 1.5 : 0.5));
    lines.lineTo(x + 0.5, y + 0.5);
    lines.lineTo(x + (right ? 1.5 : 0.5), y + 0.5);
  }
  pen.fillStyle = FLOOR;
  pen.fillRect(0, 0, width, height);
  pen.lineCap = pen.lineJoin = 'round';
  for (const [colour, thickness] of [
    ['#6f8dff', 0.56],
    ['#27357a', 0.38],
  ] as const) {
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = thickness;
    pen.stroke(lines);
    pen.fill(blocks);
  }
}

function drawPlayer(pen: Pen, { facing, mouth, collapse }: Picture['player']): void {
  const [dx, dy] = VECTORS[collapse === null ? facing : 'left'];
  const gape = collapse === null ? 0.08 + mouth * 0.62 : Math.min(collapse / 5, 1) * Math.PI;
  if (gape >= Math.PI) return;
  if (dx < 0) pen.scale(-1, 1);
  else pen.rotate((dy * Math.PI) / 2);
  pen.fillStyle = '#ffc53d';
  pen.beginPath();
  pen.moveTo(-0.12, 0);
  pen.arc(0, 0, 0.6, gape, -gape);
  pen.fill();
  if (gape > 1.2) return;
  disc(pen, -0.02, -0.32, 0.16, '#fff');
  disc(pen, 0.03, -0.32, 0.085, INK);
}

function drawGhost(pen: Pen, { number, facing, mood }: Ghost, seconds: number): void {
  const pale = mood === 'recovering' && seconds % 0.7 < 0.35;
  const scared = mood === 'scared' || mood === 'recovering';
  pen.globalAlpha = mood === 'asleep' ? 0.5 : 1;
  pen.fillStyle = pale ? '#eef1f8' : scared ? '#4aa8ff' : (GHOSTS[number] ?? '');
  pen.beginPath();
  pen.arc(0, -0.05, 0.55, Math.PI, 0);
  for (let step = 0; step <= 18; step += 1)
    pen.lineTo(0.55 - (step * 1.1) / 18, 0.5 + 0.08 * Math.sin(step * 1.05 + seconds * 9));
  pen.fill();
  const [dx, dy] = VECTORS[facing];
  for (const side of [-0.21, 0.21]) {
    if (mood === 'hunting') {
      disc(pen, side, -0.1, 0.19, '#fff');
      disc(pen, side + dx * 0.08, -0.1 + dy * 0.08, 0.1, INK);
    } else if (scared) disc(pen, side, -0.14, 0.09, INK);
    else {
      pen.fillStyle = INK;
      pen.fillRect(side - 0.13, -0.08, 0.26, 0.07);
    }
  }
  if (scared) disc(pen, 0, 0.18, 0.12, INK);
}

function draw(
  pen: Pen,
  plan: Plan,
  { dots, pellets, letters, player, ghosts, seconds }: Picture,
): void {
  pen.fillStyle = '#ffe9c2';
  pen.beginPath();
  for (const cell of dots) {
    const [x, y] = placeOf(plan, cell);
    pen.roundRect(x + 0.37, y + 0.37, 0.26, 0.26, 0.13);
  }
  pen.fill();
  for (const cell of pellets)
    atCell(pen, plan, cell, () => disc(pen, 0, 0, 0.32 + 0.05 * Math.sin(seconds * 5), '#5fe0d0'));
  for (const { cell, key } of letters) {
    atCell(pen, plan, cell, () => {
      pen.fillStyle = '#fff';
      pen.beginPath();
      pen.roundRect(-0.56, -0.56, 1.12, 1.12, 0.26);
      pen.fill();
      pen.fillStyle = INK;
      write(pen, key, 0.95, FONT, 0, 0.34);
    });
  }
  atActor(pen, plan, player, () => drawPlayer(pen, player));
  for (const ghost of ghosts) atActor(pen, plan, ghost, () => drawGhost(pen, ghost, seconds));
}

const voice: MazeLook['voice'] = (beeps) => {
  let at = 0;
  return beeps.map(([seconds, pitch]) => {
    at += seconds;
    return {
      at: at - seconds,
      pitch,
      length: seconds * 3 + 0.05,
      loudness: seconds < 0.03 ? 0.14 : 0.3,
      wave: 'triangle',
    };
  });
};

export const look: MazeLook = { drawWalls, draw, voice };
