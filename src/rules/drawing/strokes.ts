export const GRID = 64;
export const STEPS = 6;
/** In cells, for each size of face. */
export const FACE_RADIUS = [7, 10, 14];

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export interface Dot {
  x: number;
  y: number;
}

export interface DrawnStroke {
  /** The step at which the stroke appears, counted from 0. */
  step: number;
  colour: number;
  dots: Dot[];
  /** Set if only its beginning shows so far. */
  partial?: boolean;
}

export interface Drawing {
  face: Dot & { size: number };
  strokes: DrawnStroke[];
}

const textOf = ({ x, y }: Dot): string => DIGITS.charAt(x) + DIGITS.charAt(y);
const dotOf = (pair: string): Dot => ({
  x: DIGITS.indexOf(pair.charAt(0)),
  y: DIGITS.indexOf(pair.charAt(1)),
});

export function writeDrawing({ face, strokes }: Drawing): string {
  return [
    textOf(face) + face.size,
    ...strokes.map(({ step, colour, dots }) => `${step}${colour}${dots.map(textOf).join('')}`),
  ].join('.');
}

/** Takes a text that has been checked against `DRAWING`. */
export function readDrawing(text: string): Drawing {
  const [face = '', ...strokes] = text.split('.');
  return {
    face: { ...dotOf(face), size: Number(face[2]) },
    strokes: strokes.map((stroke) => ({
      step: Number(stroke[0]),
      colour: Number(stroke[1]),
      dots: (stroke.slice(2).match(/../g) ?? []).map(dotOf),
    })),
  };
}

export const distance = (a: Dot, b: Dot): number => Math.hypot(a.x - b.x, a.y - b.y);

const lengthsOf = (dots: readonly Dot[]): number[] =>
  dots.map((dot, at) => distance(dot, dots[at - 1] ?? dot));
const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0);

/** A stroke that ends near its start is a shape, and is filled. */
export function isShape({ dots, partial }: DrawnStroke): boolean {
  const [first, last] = [dots[0], dots.at(-1)];
  return (
    !partial &&
    dots.length > 3 &&
    first !== undefined &&
    last !== undefined &&
    distance(first, last) <= Math.min(8, sum(lengthsOf(dots)) / 6)
  );
}

export const between = (a: Dot, b: Dot, share: number): Dot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A dot for about each cell that a stroke passes. */
export function cellsAlong(dots: readonly Dot[], closeness = 1): Dot[] {
  return dots.flatMap((dot, at) => {
    const from = dots[at - 1] ?? dot;
    const count = Math.max(1, Math.ceil(distance(from, dot) * closeness));
    return Array.from({ length: count }, (_, index) => between(from, dot, (index + 1) / count));
  });
}

/** The strokes cut off after `share` of their total length. */
function beginningOf(strokes: readonly DrawnStroke[], share: number): DrawnStroke[] {
  let left = share * sum(strokes.map(({ dots }) => sum(lengthsOf(dots))));
  return strokes.flatMap((stroke) => {
    if (left <= 0) return [];
    const dots: Dot[] = [];
    for (const dot of stroke.dots) {
      const from = dots.at(-1) ?? dot;
      const length = distance(from, dot);
      left -= length;
      if (left < 0)
        return { ...stroke, dots: [...dots, between(dot, from, -left / length)], partial: true };
      dots.push(dot);
    }
    return stroke;
  });
}

/**
 * The strokes that show after some misses. The first miss draws the whole first step. With a limit
 * above six, each later miss draws only part of a step.
 */
export function strokesAfter({ strokes }: Drawing, misses: number, limit: number): DrawnStroke[] {
  const reached = misses === 0 ? 0 : 1 + ((misses - 1) * (STEPS - 1)) / Math.max(1, limit - 1);
  const whole = Math.floor(reached + 1e-9);
  return [
    ...strokes.filter(({ step }) => step < whole),
    ...beginningOf(
      strokes.filter(({ step }) => step === whole),
      reached - whole,
    ),
  ];
}

/** Where the face starts: in the middle of what was drawn in the first step. */
export function middleOfHead(strokes: readonly DrawnStroke[]): Dot {
  const dots = strokes.flatMap((stroke) => (stroke.step === 0 ? stroke.dots : []));
  const middle = (places: number[]) => Math.round((Math.min(...places) + Math.max(...places)) / 2);
  return { x: middle(dots.map(({ x }) => x)), y: middle(dots.map(({ y }) => y)) };
}

/** Whether a dot lies in a filled shape: a line from it to the left crosses the outline an odd number of times. */
export function isInside(stroke: DrawnStroke, { x, y }: Dot): boolean {
  const crossings = stroke.dots.filter((to, at, dots) => {
    const from = dots.at(at - 1) ?? to;
    return from.y > y !== to.y > y && between(from, to, (y - from.y) / (to.y - from.y)).x < x;
  });
  return isShape(stroke) && crossings.length % 2 === 1;
}
