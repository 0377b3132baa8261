import { useEffect, useState, type ReactNode } from 'react';
import type { FigureState } from '../figure.ts';
import './fidgets.css';

type Step = [gesture: string, seconds: number];

const STIR: Step = ['stir', 2.4];

/** Mostly rests: a moving SVG takes the main thread every frame, and a key has to wait for that. */
const ROUTINE: Step[] = [
  ['rest', 0.9],
  ['blink', 0.3],
  ['glance', 1.6],
  STIR,
  ['rest', 1.6],
  ['blink', 0.3],
  ['rest', 1],
  ['peek', 0.9],
  ['rest', 1],
];

function opening({ status, hit }: FigureState): Step[] {
  if (status !== 'playing') return [['rest', 0.6], STIR, STIR];
  return [[hit === null ? 'flinch' : 'rest', 0.52]];
}

/** Names the gesture of the moment, for the stylesheet to act out on the picture that follows. */
export default function Fidgets(state: FigureState): ReactNode {
  const [count, setCount] = useState(0);
  const first = opening(state);
  const [gesture, seconds] =
    first[count] ?? ROUTINE[(count - first.length) % ROUTINE.length] ?? STIR;

  useEffect(() => {
    const timer = setTimeout(() => setCount(count + 1), seconds * 1000);
    return () => clearTimeout(timer);
  }, [count, seconds]);

  return <g data-gesture={gesture} />;
}
