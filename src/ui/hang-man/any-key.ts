import { useLayoutEffect, useEffectEvent } from 'react';
import { isForGame } from '../round/keys.ts';

/** Calls back on any key but those that move the focus, press a control or belong to the browser. */
export function useAnyKey(pressed: () => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (
      !isForGame(event) ||
      event.repeat ||
      /^(Tab|Shift|Control|Alt.*|Meta|CapsLock|F\d+)$/.test(key)
    )
      return;
    const control = target instanceof Element && target.matches('header button');
    if (control && (key === 'Enter' || key === ' ')) return;
    pressed();
  });
  useLayoutEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
