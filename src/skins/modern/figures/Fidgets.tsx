import type { ReactNode } from 'react';
import { useBeat } from '../../beat.ts';
import { moodOf, type FigureState } from '../../figure.ts';
import './fidgets.css';

type Step = [gesture: string, seconds: number];

const BLINK: Step = ['blink', 0.14];

/** Limbs go up and down, as in a cartoon with two drawings. */
const stir = (times: number, seconds: number): Step[] =>
  Array.from({ length: 2 * times }, (_, at) => [at % 2 ? 'down' : 'up', seconds]);

const AT_EASE: Step[] = [
  ['rest', 0.9],
  BLINK,
  ['glance', 1.6],
  ...stir(3, 0.3),
  ['rest', 1.8],
  BLINK,
  ['rest', 1.2],
  ['peek', 0.9],
  ['rest', 1],
];
/** With one miss left he finds no rest. */
const FRANTIC: Step[] = [...stir(3, 0.3), BLINK, ['glance', 0.9]];
const CHEERING: Step[] = [...stir(4, 0.45), BLINK];

/** Names the pose of the moment, for the style sheet to put on the picture that follows. */
export function Fidgets(state: FigureState): ReactNode {
  const mood = moodOf(state);
  const routine = mood === 'startled' ? FRANTIC : mood === 'happy' ? CHEERING : AT_EASE;
  const stepAt = (beat: number) => routine[beat % routine.length] ?? BLINK;
  const beat = useBeat((at) => stepAt(at)[1]);
  return <g data-gesture={beat === null ? 'rest' : stepAt(beat)[0]} />;
}
