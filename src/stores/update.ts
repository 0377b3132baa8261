import { useApp } from './app.ts';
import { dismiss, notify } from './notices.ts';

/** Only ever called for the player's own tap: the game never reloads by itself. */
export async function applyUpdate(): Promise<void> {
  dismiss('other-tabs');
  if ((await useApp.getState().update?.()) === false) notify('other-tabs');
}
