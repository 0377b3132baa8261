import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { classicGame } from './modes/classic/store.ts';
import { idle } from './platform/idle.ts';
import { watchApp } from './stores/app.ts';
import { markDealt } from './stores/play/progress.ts';
import { useSettings } from './stores/settings.ts';
import { announceLocal } from './stores/storage/local.ts';
import { App } from './ui/app/App.tsx';
import { connectAppearance } from './ui/app/appearance.ts';
import { loadScreen } from './ui/app/Router.tsx';
import { currentRoute, pathOf } from './ui/frame/address.ts';
import { loadSkin } from './ui/frame/skin.ts';
import { guardTaps } from './ui/frame/taps.ts';
import { showLanguage } from './ui/locale/text.ts';
import './ui/frame/buttons.css';
import './ui/frame/top-bar.css';
import './ui/frame/screen.css';

/** Resolves when the first screen can be drawn whole, so that nothing on it moves afterwards. */
async function loadFirstScreen(): Promise<void> {
  const path = pathOf(currentRoute());
  await Promise.all([
    showLanguage({ roundOnly: true }),

    // These two have their own ways to fail.
    loadSkin(useSettings.getState().skin).catch(() => {}),
    loadScreen(path).catch(() => {}),
    path === '' && classicGame.settle(),
  ]);
}

/** A tap that began on one of the page's tiles would be lost if the tile were replaced under it. */
async function released(root: HTMLElement): Promise<void> {
  while (root.querySelector('.tile:active'))
    await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Takes over from the page's own first round, which has saved every guess. */
export async function start(root: HTMLElement): Promise<void> {
  watchApp();
  guardTaps();
  // The page deals without the deck.
  const { source } = classicGame.latest() ?? {};
  if (source) markDealt(source);
  await loadFirstScreen();
  await released(root);

  const focused = document.activeElement?.getAttribute('data-letter');
  announceLocal();
  flushSync(() => createRoot(root).render(<App />));
  connectAppearance();
  if (focused) root.querySelector<HTMLElement>(`[data-letter="${CSS.escape(focused)}"]`)?.focus();

  idle()
    .then(() => import('./ui/app/background.ts'))
    .then(({ startBackground }) => startBackground())
    .catch((error: unknown) => console.warn('Playing on without sound and offline use.', error));
}
