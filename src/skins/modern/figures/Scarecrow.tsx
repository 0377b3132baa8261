import type { ReactNode } from 'react';
import { moodOf, type FigureState } from '../../figure.ts';
import { Drawn } from './Drawn.tsx';
import { Head } from './Head.tsx';
import { PARTS, type Part } from './parts.ts';

interface LimbProps {
  parts: readonly Part[];
  side: 'left' | 'right';
}

function Leg({ parts, side }: LimbProps): ReactNode {
  if (!parts.includes(`${side}-leg`)) return null;
  return (
    <g className="part" transform={`scale(${side === 'left' ? -1 : 1} 1) translate(11 88)`}>
      <g className={`leg ${side}`}>
        {parts.includes(`${side}-boot`) && (
          <path className="boot" d="M-6 22h12v7q15 1 15 12h-28z" />
        )}
        <path className="straw" d="M-8 16l-5 14l7 -4l2 7l4 -7l5 6l1 -7l8 3l-6 -12z" />
        <path className="denim" d="M-8 -2a8 8 0 0 1 17 0l1 22q-9 3 -19 0z" />
        {side === 'left' && <path className="gold patch" d="M-4 6l9 -1l1 9l-9 1z" />}
      </g>
    </g>
  );
}

function Arm({ parts, side }: LimbProps): ReactNode {
  if (!parts.includes(`${side}-arm`)) return null;
  return (
    <g className="part" transform={`scale(${side === 'left' ? -1 : 1} 1) translate(17 41)`}>
      <g className={`arm ${side}`}>
        <path className="straw" d="M-7 24l-7 13l8 -3l6 6l6 -6l9 3l-7 -13z" />
        {parts.includes(`${side}-hand`) && (
          <path className="white" d="M-4 34q-8 1 -7 6q1 3 4 1q0 9 7.5 9t7 -9q0 -5 -3 -7z" />
        )}
        <path className="shirt" d="M-7 0a7 7 0 0 1 14 0l2 27q-9 3 -17 0z" />
        <path className="check" d="M-6 10h12.500M-6.5 20h13.500M0 -3v29" />
      </g>
    </g>
  );
}

interface Props {
  state: FigureState;
  parts?: readonly Part[];
  /** Whether his braces are stretched up to the hanger, and so not on his shoulders. */
  hoisted?: boolean;
}

/** The hero, drawn around the middle of his head; his soles are 130 units below it. */
export function Scarecrow({ state, parts = PARTS, hoisted }: Props): ReactNode {
  if (state.drawing) return <Drawn {...{ state, hoisted }} />;
  const has = (part: Part) => parts.includes(part);
  return (
    <g className="scarecrow">
      {!has('shorts') && <path className="wood" d="M-3.5 20h7v66h-7zM-20 70h40v7h-40z" />}
      {!has('torso') && <rect className="wood" x="-40" y="39" width="80" height="7" rx="3" />}
      <Leg parts={parts} side="left" />
      <Leg parts={parts} side="right" />
      <Arm parts={parts} side="left" />
      <Arm parts={parts} side="right" />
      {has('torso') && (
        <g className="part">
          <path className="shirt" d="M-11 27q-11 4 -11 20l1 28h42l1 -28q0 -16 -11 -20z" />
          <path className="check" d="M-20 46h40M-20 60h40M-9 32v41M9 32v41" />
        </g>
      )}{' '}
      {has('patch') && (
        <path className="gold patch part" d="M0 60q-9 -6 -7 -11t7 -1q5 -4 7 1t-7 11z" />
      )}
      {has('shorts') && (
        <path className="denim part" d="M-22 70q22 4 44 0l-1 22h-18l-3 -4l-3 4h-18z" />
      )}
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path
            className="brace"
            d={hoisted ? 'M11 75L56 -62h5L17 75z' : 'M11 75l1 -47l6 4l-1 43z'}
          />
          <circle className="gold patch" cx="14" cy="75" r="3.6" />
        </g>
      ))}
      <Head hat={has('hat') ? state.hat : null} mood={moodOf(state)} hit={state.hit} />
    </g>
  );
}
