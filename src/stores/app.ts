import { create } from 'zustand';
import { watchInstallOffer } from '../platform/install.ts';
import { countThisTab } from '../platform/tabs.ts';
import type { Update } from '../platform/updates.ts';

export type Part = 'scene' | 'bar' | 'text';

interface AppState {
  /** Classic starts with no more than it takes to guess. These parts are still to come. */
  heldBack: Part[];
  /** Whether the menu is open. */
  menu: boolean;
  /** Shows the browser's install prompt, where it offers one. */
  install: (() => void) | null;
  /** Set while a newer release is waiting. */
  update: Update | null;
}

export const useApp = create<AppState>(() => ({
  heldBack: [],
  menu: false,
  install: null,
  update: null,
}));

export function watchApp(): void {
  watchInstallOffer((install) => useApp.setState({ install }));
  countThisTab();
}
