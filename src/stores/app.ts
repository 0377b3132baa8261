import { create } from 'zustand';
import { watchInstallOffer } from '../platform/install.ts';
import { countThisTab } from '../platform/tabs.ts';
import type { Update } from '../platform/updates.ts';

interface AppState {
  /** Whether Classic is just starting, and shows no more than it takes to guess. */
  keysOnly: boolean;
  /** Whether the menu is open. */
  menu: boolean;
  /** Shows the browser's install prompt, where it offers one. */
  install: (() => void) | null;
  /** Set while a newer release is waiting. */
  update: Update | null;
}

export const useApp = create<AppState>(() => ({
  keysOnly: false,
  menu: false,
  install: null,
  update: null,
}));

export function watchApp(): void {
  watchInstallOffer((install) => useApp.setState({ install }));
  countThisTab();
}
