import { isForControl } from '../../../engine/round/keys.ts';
import { isForGame } from '../../../engine/round/typing.ts';
import { useListener } from '../../../ui/frame/listening.ts';

/** Calls back on any key but those that move the focus, press a control or belong to the browser. */
export function useAnyKey(pressed: () => void): void {
  useListener(['keydown'], (event) => {
    const { key, target } = event;
    if (
      !isForGame(event) ||
      event.repeat ||
      /^(Tab|Shift|Control|Alt.*|Meta|CapsLock|F\d+)$/.test(key)
    )
      return;
    if (isForControl(event) && target instanceof Element && target.closest('header')) return;
    pressed();
  });
}
