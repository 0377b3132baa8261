import type { Action } from '../../rules/round/reducer.ts';
import { useListener } from '../../ui/frame/listening.ts';
import { wasClicked } from '../../ui/frame/taps.ts';
import { isForGame, isWithin, letterTyped } from './typing.ts';

/** A key that comes this soon after a round's end was still meant for the round. */
export const LATE_KEY_MS = 700;

/** Whether the key is Enter or Space on a control that the player reached by keyboard. */
export function isForControl(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if ((key !== 'Enter' && key !== ' ') || !target || wasClicked(target)) return false;
  return isWithin(event, 'a, button:not([aria-disabled="true"])');
}

const COMMANDS = new Map<string, Action>([
  ['Backspace', { type: 'erase' }],
  ['Escape', { type: 'cancel' }],
]);

/**
 * Feeds the physical keyboard into a round. Calls `enter` for an Enter that is not meant for a
 * control.
 */
export function useRoundKeys(act: (action: Action) => void, enter: () => void): void {
  useListener(['keydown'], (event) => {
    if (!isForGame(event)) return;
    const { key } = event;
    const letter = letterTyped(event);
    if (event.repeat) {
      // A held Enter would go on to press "Next word" as soon as that has the focus.
      if (key === 'Enter') event.preventDefault();
    } else if (key === 'Enter' || key === ' ') {
      if (isForControl(event)) return;
      if (key === 'Enter' || isWithin(event, 'button')) event.preventDefault();
      if (key === 'Enter') enter();
    } else if (letter) {
      event.preventDefault();
      act({ type: 'letter', letter });
    } else {
      const command = COMMANDS.get(key);
      if (command) act(command);
    }
  });
}
