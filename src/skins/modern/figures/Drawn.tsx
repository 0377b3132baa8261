import { type ReactNode, useMemo } from 'react';
import { PAINTS } from '../../../rules/drawing/format.ts';
import {
  between,
  distance,
  type Dot,
  type Drawing,
  type DrawnStroke,
  FACE_RADIUS,
  isShape,
  readDrawing,
  strokesAfter,
} from '../../../rules/drawing/strokes.ts';
import type { Hat } from '../../../rules/hats.ts';
import { type FigureState, type Mood, moodOf } from '../../figure.ts';
import { Face } from './Face.tsx';
import { PrizeHat } from './PrizeHat.tsx';
import './drawn.css';

/** The grid lies over the scarecrow's own place, with the middle of his head at the origin. */
export const CELL = 3;
export const CORNER = { x: -95, y: -58 };

const placeOf = ({ x, y }: Dot): string => `${CORNER.x + x * CELL} ${CORNER.y + y * CELL}`;

/** Through the middles between its dots, which rounds off what a finger and the grid have left. */
function pathOf(stroke: DrawnStroke): string {
  const { dots } = stroke;
  const curves = dots.map((dot, at) => {
    const next = dots[at + 1];
    if (at === 0 || !next) return `${at === 0 ? 'M' : 'L'}${placeOf(dot)}`;
    // Only near the corner, so that a square stays a square.
    const towards = (other: Dot) =>
      placeOf(between(dot, other, Math.min(0.5, 3 / distance(dot, other))));
    return `L${towards(dots[at - 1] ?? dot)}Q${placeOf(dot)} ${towards(next)}`;
  });
  return curves.join('') + (isShape(stroke) ? 'z' : 'h.01');
}

export function Strokes({ strokes }: { strokes: readonly DrawnStroke[] }): ReactNode {
  // Strokes of one colour share their outline, so that colouring in leaves no black lines.
  const starts = strokes.flatMap(({ step, colour }, at) =>
    strokes[at - 1]?.step === step && strokes[at - 1]?.colour === colour ? [] : at,
  );
  return starts.map((start, index) => {
    const run = strokes.slice(start, starts[index + 1]);
    const paint = PAINTS[run[0]?.colour ?? 0];
    const layer = (stroke: string | undefined, outline: number) =>
      run.map((each, at) => (
        <path
          key={at}
          d={pathOf(each)}
          stroke={stroke}
          strokeWidth={(isShape(each) ? 4 : 6) + outline}
          fill={isShape(each) ? paint : undefined}
        />
      ));
    return (
      <g key={start} className="drawn-stroke" data-step={run[0]?.step}>
        {layer(undefined, 5)}
        {layer(paint, 0)}
      </g>
    );
  });
}

export function DrawnFace({
  drawing: { face, strokes },
  mood,
  hit = null,
  hat = 'straw',
}: {
  drawing: Drawing;
  mood: Mood;
  hit?: number | null;
  hat?: Hat;
}): ReactNode {
  const skin = PAINTS[strokes.find((stroke) => stroke.step === 0 && isShape(stroke))?.colour ?? -1];
  return (
    <g
      transform={`translate(${placeOf(face)}) scale(${((FACE_RADIUS[face.size] ?? 10) * CELL) / 31})`}
      style={{ '--sack': skin }}
    >
      <Face {...{ mood, hit }} />
      {/* The straw hat is the scarecrow's own. */}
      {hat !== 'straw' && <PrizeHat hat={hat} />}
    </g>
  );
}

/** Where the balloons' strings meet. */
const HAND = { x: (52 - CORNER.x) / CELL, y: (16 - CORNER.y) / CELL };

interface DrawnProps {
  state: FigureState;
  hoisted?: boolean;
}

/** A child's drawing in the scarecrow's place. On the gallows it sits on a swing, so that nothing goes round it. */
export function Drawn({ state, hoisted }: DrawnProps): ReactNode {
  const drawing = useMemo(() => readDrawing(state.drawing ?? ''), [state.drawing]);
  const floats = state.figure === 'balloons';
  const all = hoisted ? strokesAfter(drawing, state.misses, state.limit) : drawing.strokes;
  // Its legs are under water.
  const strokes = floats && state.status === 'lost' ? all.filter(({ step }) => step < 4) : all;
  const [hand] = strokes
    .filter(({ step }) => step > 0)
    .flatMap(({ dots }) => dots)
    .sort((a, b) => distance(a, HAND) - distance(b, HAND));
  return (
    <g className="drawn" data-drawing="">
      {hoisted && (
        <>
          <path className="string" d="M-58 -62L-44 86M58 -62L44 86" />
          <rect className="wood" x="-50" y="84" width="100" height="8" rx="4" />
        </>
      )}
      {floats && hand && state.status !== 'lost' && (
        <path className="string" d={`M${placeOf(HAND)}L${placeOf(hand)}`} />
      )}
      <Strokes strokes={strokes} />
      <DrawnFace drawing={drawing} mood={moodOf(state)} hit={state.hit} hat={state.hat} />
    </g>
  );
}

/** The strokes of a drawing that are not yet hoisted, lying flat. */
export function Fallen({
  state: { drawing: text = '', misses, limit },
}: {
  state: FigureState;
}): ReactNode {
  const drawing = useMemo(() => readDrawing(text), [text]);
  const hoisted = new Set(strokesAfter(drawing, misses, limit));
  return (
    <g transform="scale(.9 .26) translate(0 -134)">
      <Strokes strokes={drawing.strokes.filter((stroke) => !hoisted.has(stroke))} />
    </g>
  );
}
