import type { ReactNode } from 'react';
import { dropUndoSteps, offerUndo, type UndoStep, useUndoSteps } from '../../stores/undo.ts';
import { useRoute } from './route.ts';
import { UndoNotice } from './UndoNotice.tsx';
import './undo.css';

/** Offers to take back the latest step on this route, and then the one before. `floating` is for a round. */
export function UndoOffer({ floating }: { floating?: boolean }): ReactNode {
  const route = useRoute();
  const steps = useUndoSteps().filter(({ routes }) => routes.includes(route));
  const step = steps.at(-1);

  function drop(gone: UndoStep[]): void {
    dropUndoSteps(gone);
    if (gone.length === steps.length) document.querySelector('h1')?.focus({ preventScroll: true });
  }

  function undo(): void {
    void Promise.resolve(step?.undo?.()).then(
      (saved) => saved === false && step && offerUndo(step),
    );
    drop(steps.slice(-1));
  }

  return (
    <div className={floating ? 'notices' : 'undo'} aria-live="polite">
      {step && (
        <UndoNotice
          key={steps.length}
          message={step.message}
          undo={step.undo && undo}
          onDismiss={() => drop(steps)}
        />
      )}
    </div>
  );
}
