import type { ReactNode } from 'react';
import type { Mood } from '../scene.ts';
import { Face } from './Face.tsx';
import type { Part } from './parts.ts';

interface Props {
  parts: readonly Part[];
  mood: Mood;
  hit: number | null;
}

/** One stroke of the pen. `order` delays it behind the strokes that come before it. */
function Stroke({ d, paint, order = 0 }: { d: string; paint: string; order?: number }): ReactNode {
  const style = { animationDelay: `${order * 0.14}s` };
  return <path className={`stroke ${paint}`} d={d} pathLength={1} style={style} />;
}

function Limb({ d }: { d: string }): ReactNode {
  return (
    <>
      <Stroke d={d} paint="limb-edge" />
      <Stroke d={d} paint="limb" />
    </>
  );
}

function Leg({ parts, side }: { parts: readonly Part[]; side: 'left' | 'right' }): ReactNode {
  if (!parts.includes(`${side}-leg`)) return null;
  return (
    <g transform={`scale(${side === 'left' ? -1 : 1} 1) translate(11 88)`}>
      <g className={`leg ${side}`}>
        <Limb d="M0 0q1.5 14 0 29" />
        {parts.includes(`${side}-shoe`) && (
          <>
            <Stroke d="M-6 26h11q1 3 7 4t6 8h-25q-1 -6 1 -12z" paint="shirt" order={1.5} />
            <Stroke d="M-7 37h25v1a3 3 0 0 1 -3 3h-19a3 3 0 0 1 -3 -3z" paint="white" order={2} />
          </>
        )}
      </g>
    </g>
  );
}

function Arm({ parts, side }: { parts: readonly Part[]; side: 'left' | 'right' }): ReactNode {
  if (!parts.includes(`${side}-arm`)) return null;
  return (
    <g transform={`scale(${side === 'left' ? -1 : 1} 1) translate(17 41)`}>
      <g className={`arm ${side}`}>
        <Limb d="M0 4q4 17 0 31" />
        <Stroke d="M-7 0a7 7 0 0 1 14 0l2 15q-8 4 -15 1z" paint="shirt" />
        {parts.includes(`${side}-hand`) && (
          <Stroke
            d="M-4 34q-7 1 -6 5q1 2 4 1q0 8 6.5 8t6.5 -8q0 -4 -3 -6"
            paint="skin"
            order={1.5}
          />
        )}
      </g>
    </g>
  );
}

/** The character, drawn around the middle of his head; his soles are 130 units below it. */
export function Fellow({ parts, mood, hit }: Props): ReactNode {
  const has = (part: Part) => parts.includes(part);
  return (
    <g className="fellow">
      <Leg parts={parts} side="left" />
      <Leg parts={parts} side="right" />
      {has('shorts') && (
        <Stroke d="M-20 72h40l2 25h-19l-3 -9l-3 9h-19z" paint="shorts" order={1.5} />
      )}
      <Arm parts={parts} side="left" />
      <Arm parts={parts} side="right" />
      {has('torso') && (
        <>
          <Stroke d="M-11 28q-10 4 -10 20l-1 27q22 7 44 0l-1 -27q0 -16 -10 -20z" paint="shirt" />
          <Stroke d="M-19.5 52q19.5 6 39 0M-20 64q20 6 40 0" paint="stripes" order={2} />
        </>
      )}
      {has('scarf') && (
        <Stroke d="M-17 26q17 8 34 0q1 9 -17 21q-18 -12 -17 -21z" paint="gold" order={1} />
      )}
      {has('head') && (
        <g className="head">
          <Stroke
            d="M-29 -4a6.5 6.5 0 1 0 1 12M29 -4a6.5 6.5 0 1 1 -1 12"
            paint="skin"
            order={1.5}
          />
          <Stroke
            d="M0 -31c20 0 31 13 31 32s-13 30 -31 30s-31 -11 -31 -30s11 -32 31 -32z"
            paint="skin"
          />
          {has('hair') && (
            <Stroke
              d="M-31 -7q-5 -21 14 -28q-2 -5 -6 -7q11 -1 17 5q1 -7 7 -10q0 6 4 10q6 -5 14 -4q-3 3 -3 7q19 7 15 27q-6 -6 -8 -15q-9 2 -16 -4q-10 7 -29 3q-2 10 -9 16z"
              paint="hair"
              order={1}
            />
          )}
          <Face mood={mood} hit={hit} />
        </g>
      )}
    </g>
  );
}
