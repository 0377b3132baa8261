import { DAY_MS } from './days.ts';

/**
 * A stored time as far as it can be believed. One in the future comes from a clock that was wrong,
 * and says no more than that something happened. A day's leeway covers devices that disagree.
 */
export function believable(time: number, now: number): number {
  return time > now + DAY_MS ? 1 : time;
}

/** Positive if `a` is the later of two stored times. */
export function compareTimes(a: number, b: number, now: number): number {
  return believable(a, now) - believable(b, now) || a - b;
}
