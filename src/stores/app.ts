import { create } from 'zustand';
import { watchInstallOffer } from '../platform/offline/install.ts';
import { countThisTab } from '../platform/offline/tabs.ts';
import type { OfflineState, Update } from '../platform/offline/updates.ts';
import { dismiss, notify } from './notices.ts';

interface AppState {
  /** Whether the menu is open. */
  menu: boolean;
  /** Whether the home screen has a round with guesses that waits to be finished. */
  roundWaiting: boolean;
  /** Whether Classic has a run that another theme or limit would end. */
  runWaiting: boolean;
  /** Words won in a row in Classic, and the most there have been. */
  streak: number;
  best: number;
  /** Shows the browser's install prompt, where it offers one. */
  install: (() => void) | null;
  offline: OfflineState;
  /** Set while a newer release is waiting. */
  update: Update | null;
}

export const useApp = create<AppState>(() => ({
  menu: false,
  roundWaiting: false,
  runWaiting: false,
  streak: 0,
  best: 0,
  install: null,
  offline: 'preparing',
  update: null,
}));

export const useRoundWaiting = (): boolean => useApp((app) => app.roundWaiting);

export function watchApp(): void {
  watchInstallOffer((install) => useApp.setState({ install }));
  countThisTab();
}

/** Only ever called for the player's own tap: the game never reloads by itself. */
export async function applyUpdate(): Promise<void> {
  dismiss('other-tabs');
  if ((await useApp.getState().update?.()) === false) notify('other-tabs');
}
