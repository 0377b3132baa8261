import { useListener } from '../../ui/frame/listening.ts';
import { isForControl } from '../round/keys.ts';
import { isForGame } from '../round/typing.ts';

/**
 * Sends typing to the answer field wherever the focus is. Calls `enter` for an Enter that is not
 * meant for a control.
 */
export function useWritingKeys(enter: () => void, focusAnswer?: () => void): void {
  useListener(['keydown'], (event) => {
    const { key, repeat } = event;
    if (!isForGame(event)) return;
    // A held Enter would dismiss the corrections before the player has read them.
    if (key === 'Enter' && repeat) return event.preventDefault();
    if (isForControl(event)) return;
    if (key === 'Enter') {
      event.preventDefault();
      enter();
    } else if (/^(.|Backspace|Dead|Process)$/u.test(key)) focusAnswer?.();
  });
}
