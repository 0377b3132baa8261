import type { Tick } from '../../rules/game/mode.ts';
import { useInterval } from '../../ui/frame/listening.ts';
import { dialogIsOpen } from './typing.ts';

/** Whether nobody can see the round just now, so that nothing should happen in it. */
export const outOfSight = (): boolean => document.hidden || dialogIsOpen();

/** Sends a tick each second while the round is visible. The timer restarts when `start` changes. */
export function useSeconds(act: (tick: Tick) => void, start: unknown): void {
  useInterval(1000, () => outOfSight() || act({ type: 'tick', at: Date.now() }), start);
}
