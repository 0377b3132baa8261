import { useEffect, useState } from 'react';
import { outOfSight } from '../../engine/round/seconds.ts';
import type { Match } from './rules/match.ts';
import { computerToMove } from './rules/moves.ts';
import { computersActions, move } from './store.ts';

/** Long enough to be seen thinking, and for a screen reader to have said whose turn it is. */
const THOUGHT_MS = 1600;

/** Makes the computer's guess when it is due. Throws if what it knows cannot be loaded. */
export function useComputer(match: Match): void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [strength, play] = [computerToMove(match), match.play];

  useEffect(() => {
    if (!strength || !play) return undefined;
    let timer: ReturnType<typeof setInterval> | undefined;
    let wanted = true;
    computersActions(play, strength).then(
      (actions) => {
        function guess(): void {
          if (outOfSight()) return;
          clearInterval(timer);
          for (const action of actions) move({ type: 'computer', action });
        }
        if (wanted) timer = setInterval(guess, THOUGHT_MS);
      },
      (error: unknown) => setFailure({ error }),
    );
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [strength, play]);

  if (failure) throw failure.error;
}
