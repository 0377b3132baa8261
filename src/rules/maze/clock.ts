import type { Direction } from './plan.ts';
import { TICKS_A_SECOND } from './walker.ts';

/** After a longer gap between two frames the game goes on from where it was, without catching up. */
const LONGEST_GAP = 0.1;

export interface Input {
  /** In seconds, on the clock of the frames. */
  at: number;
  direction: Direction;
}

/** A game running against real time. */
export interface Clock<G> {
  game: G;
  /** The game one tick earlier, to draw the moments in between. */
  previous: G;
  /** When tick 0 was, and how many have run. */
  origin: number;
  ticks: number;
  inputs: Input[];
}

export function startClock<G>(game: G, now: number): Clock<G> {
  return { game, previous: game, origin: now, ticks: 0, inputs: [] };
}

/** How many ticks are due, with the fraction of the one that is under way. */
export function ticksDue(clock: Clock<unknown>, now: number): number {
  return (now - clock.origin) * TICKS_A_SECOND - clock.ticks;
}

/** Runs every tick that is due. An input counts for the tick it fell in, whatever the frame rate. */
export function runClock<G, E>(
  clock: Clock<G>,
  now: number,
  tick: (game: G, input?: Direction) => [G, E[]],
): [Clock<G>, E[]] {
  const stalled = ticksDue(clock, now) / TICKS_A_SECOND - LONGEST_GAP;
  const origin = clock.origin + Math.max(stalled, 0);
  let running = { ...clock, origin };
  const events: E[] = [];
  while (ticksDue(running, now) >= 1) {
    const ticks = running.ticks + 1;
    const [first] = running.inputs;
    const input = first && first.at <= origin + ticks / TICKS_A_SECOND ? first : undefined;
    const [game, happened] = tick(running.game, input?.direction);
    running = {
      game,
      previous: running.game,
      origin,
      ticks,
      inputs: running.inputs.slice(input ? 1 : 0),
    };
    events.push(...happened);
  }
  return [running, events];
}
