import { create } from 'zustand';
import type { EntryOp } from '../formats/saves/change.ts';
import { send } from './storage/outbox.ts';

/** Takes a change back. It resolves to false if that could not be saved, and is then offered again. */
export type Undo = () => unknown;

export interface UndoStep {
  message: string;
  /** Must keep any changes made since the step. A step without `undo` is only a message. */
  undo?: Undo;
  /** The routes on which it is offered. */
  routes: string[];
}

/**
 * Oldest first. Steps last as long as the page, so that the player can still undo after leaving a
 * screen.
 */
export const useUndoSteps = create<UndoStep[]>(() => []);

export function offerUndo(step: UndoStep): void {
  useUndoSteps.setState((steps) => [...steps, step], true);
}

export function dropUndoSteps(gone: readonly UndoStep[]): void {
  useUndoSteps.setState((steps) => steps.filter((step) => !gone.includes(step)), true);
}
/** Removes a route's steps that are only messages. */
export function dropMessages(route: string): void {
  dropUndoSteps(
    useUndoSteps.getState().filter(({ undo, routes }) => !undo && routes.includes(route)),
  );
}

/** An operation, and the one that takes it back. */
export type Reversible = [op: EntryOp, undoing: EntryOp];

export function sendUndoable(steps: readonly Reversible[]): () => Promise<boolean> {
  void send(...steps.map(([op]) => op));
  return () => send(...steps.map(([, undoing]) => undoing).reverse());
}
