import { useEffect, useRef, useState, type RefObject } from 'react';
import type { RoundEvent } from '../../rules/hangman/reducer.ts';
import type { Turn } from '../../stores/table.ts';
import { useHeldBack } from '../parts/Later.tsx';

/** The latest thing that happened, unless it was before this screen came up. */
export function useLatestEvent(turn: Turn): RoundEvent['type'] | undefined {
  const [arrival] = useState(turn.number);
  return turn.number === arrival ? undefined : turn.events.at(-1)?.type;
}

/** Buttons come and go with the round. When the focus goes with one, this element takes it. */
export function useFocusHome(): RefObject<HTMLElement | null> {
  const home = useRef<HTMLElement>(null);
  // At the start the focus is due to the heading, which is still to come.
  const early = useHeldBack('text');
  useEffect(() => {
    if (!early && document.activeElement === document.body)
      home.current?.focus({ preventScroll: true });
  });
  return home;
}
