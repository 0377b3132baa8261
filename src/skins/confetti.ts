import { fraction, type Random } from '../rules/random.ts';

const COUNT = 70;
const COLOURS = 6;
const FRAMES_A_SECOND = 60;
/** Pixels per frame, gained each frame. */
const GRAVITY = 0.07;

export interface Scrap {
  /** From 0 to 5. */
  colour: number;
  /** Where it starts, as a share of the width. */
  across: number;
  /** Pixels per frame at the start. */
  speed: number;
  /** Radians from straight down. */
  heading: number;
  /** Frames until it is gone. */
  life: number;
  /** Radians per frame. */
  spin: number;
}

export function throwConfetti(seed: Random): Scrap[] {
  let random = seed;
  function between(low: number, high: number): number {
    const [share, next] = fraction(random);
    random = next;
    return low + share * (high - low);
  }
  return Array.from({ length: COUNT }, (_, index) => ({
    colour: index % COLOURS,
    across: between(0, 1),
    speed: between(3, 8),
    heading: between(-1.3, 1.3),
    life: between(70, 150),
    spin: between(-0.25, 0.25),
  }));
}

export interface Flight {
  /** Pixels from where it started. */
  x: number;
  y: number;
  angle: number;
  /** From 1 down to 0, when it is gone. */
  opacity: number;
}

/** A function of time rather than of frames drawn, so that it falls alike on every display. */
export function flightOf({ speed, heading, life, spin }: Scrap, seconds: number): Flight {
  const frame = seconds * FRAMES_A_SECOND;
  return {
    // Air slows it sideways.
    x: speed * Math.sin(heading) * 25 * (1 - Math.exp(-frame / 25)),
    y: speed * Math.cos(heading) * frame + (GRAVITY * frame * frame) / 2,
    angle: spin * frame,
    opacity: Math.max(0, Math.min(1, (life - frame) / 20)),
  };
}
