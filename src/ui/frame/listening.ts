import { useEffect, useEffectEvent, useLayoutEffect } from 'react';

/** Listens on the window from before the paint, so that no key is lost once a screen shows. */
export function useListener<Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (event: WindowEventMap[Type]) => unknown,
  { capture = false } = {},
): void {
  const hear = useEffectEvent(listener);
  const names = types.join();
  useLayoutEffect(() => {
    const stop = new AbortController();
    for (const type of names.split(',') as Type[])
      addEventListener(type, hear, { capture, signal: stop.signal });
    return () => stop.abort();
  }, [names, capture]);
}

/** Calls back again and again. The wait begins afresh whenever `start` changes. */
export function useInterval(milliseconds: number, call: () => unknown, start?: unknown): void {
  const tick = useEffectEvent(call);
  useEffect(() => {
    const timer = setInterval(tick, milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds, start]);
}
