import { create } from 'zustand';

export interface UndoStep {
  message: string;
  /** It spares whatever has been done since. Without it, the step is only a message. */
  undo?: () => unknown;
  /** The routes on which it is offered. */
  routes: string[];
}

/** The latest last. They last as long as the page, so that leaving a screen loses no way back. */
export const useUndoSteps = create<UndoStep[]>(() => []);

export function offerUndo(step: UndoStep): void {
  useUndoSteps.setState((steps) => [...steps, step], true);
}

export function dropUndoSteps(gone: readonly UndoStep[]): void {
  useUndoSteps.setState((steps) => steps.filter((step) => !gone.includes(step)), true);
}
/** Takes down what is only a message on a route. */
export function dropMessages(route: string): void {
  dropUndoSteps(
    useUndoSteps.getState().filter(({ undo, routes }) => !undo && routes.includes(route)),
  );
}
