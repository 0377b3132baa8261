import { useEffect, useEffectEvent } from 'react';
import { dialogIsOpen } from './typing.ts';

/** Calls back each second in which the round can be seen. A new `start` begins the second afresh. */
export function useSeconds(tick: () => void, start: unknown): void {
  const second = useEffectEvent(() => document.hidden || dialogIsOpen() || tick());
  useEffect(() => {
    const timer = setInterval(second, 1000);
    return () => clearInterval(timer);
  }, [start]);
}
