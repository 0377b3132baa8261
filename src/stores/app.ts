import { create } from 'zustand';
import { watchInstallOffer } from '../platform/install.ts';
import { countThisTab } from '../platform/tabs.ts';
import type { Update } from '../platform/updates.ts';
import { dismiss, notify } from './notices.ts';

interface AppState {
  /** Whether the menu is open. */
  menu: boolean;
  /** Shows the browser's install prompt, where it offers one. */
  install: (() => void) | null;
  /** Set while a newer release is waiting. */
  update: Update | null;
}

export const useApp = create<AppState>(() => ({ menu: false, install: null, update: null }));

export function watchApp(): void {
  watchInstallOffer((install) => useApp.setState({ install }));
  countThisTab();
}

/** Only ever called for the player's own tap: the game never reloads by itself. */
export async function applyUpdate(): Promise<void> {
  dismiss('other-tabs');
  if ((await useApp.getState().update?.()) === false) notify('other-tabs');
}
