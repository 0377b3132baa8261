import { useLayoutEffect, useEffectEvent } from 'react';
import type { Action } from '../../rules/hangman/reducer.ts';
import { characters } from '../../rules/letters.ts';

function within(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

export function dialogIsOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Whether a key press is meant for the game, and not for a field, a dialog or the browser. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.isComposing || event.metaKey) return false;
  if (within(event, 'input, textarea, select') || dialogIsOpen()) return false;
  if (event.getModifierState('AltGraph') || !(event.ctrlKey || event.altKey)) return true;
  // Option on a Mac and Ctrl with Alt on Windows type letters too, but never those from A to Z.
  return event.altKey && /^[^\p{ASCII}]$/u.test(event.key);
}

const COMMANDS = new Map<string, Action>([
  ['Backspace', { type: 'erase' }],
  ['Escape', { type: 'cancel' }],
]);

/**
 * Feeds the physical keyboard into a round. `enter` gets an Enter that no control is due, and every
 * Enter while the focus is `outdated`.
 */
export function useRoundKeys(
  act: (action: Action) => void,
  enter: () => void,
  outdated = false,
): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (!isForGame(event)) return;
    const { key } = event;
    if (event.repeat) {
      // A held Enter would go on to press "Next word" as soon as that has the focus.
      if (key === 'Enter') event.preventDefault();
    } else if (key === 'Enter') {
      if (!outdated && within(event, 'a, button:not([aria-disabled="true"])')) return;
      event.preventDefault();
      enter();
    } else if (characters(key).length === 1 && /\p{L}/u.test(key)) {
      event.preventDefault();
      act({ type: 'letter', letter: key.normalize('NFC') });
    } else {
      const command = COMMANDS.get(key);
      if (command) act(command);
    }
  });

  // Before the paint, so that no key is lost once the round shows.
  useLayoutEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
