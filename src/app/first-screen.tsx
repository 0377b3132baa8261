import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { classicGames } from '../modes/classic/store.ts';
import { watchAttention } from '../platform/screen/attention.ts';
import { idle } from '../platform/idle.ts';
import { within } from '../platform/timeout.ts';
import { loadScenes } from '../skins/modern/Backdrop.tsx';
import { watchApp } from '../stores/app.ts';
import { findTheme } from '../stores/library/library.ts';
import { builtIn, loadThemesOf } from '../stores/library/listing.ts';
import { markDealt } from '../stores/history/progress.ts';
import { readMedia } from '../stores/library/media.ts';
import { provideMedia } from '../stores/media-source.ts';
import { choiceFor, useSettings } from '../stores/settings.ts';
import { announceLocal } from '../stores/storage/local.ts';
import { pathOf } from '../ui/frame/routes.ts';
import { App } from './App.tsx';
import { connectAppearance } from './appearance.ts';
import { loadScreen } from './Router.tsx';
import { currentRoute } from '../ui/frame/address.ts';
import { loadSkin } from '../ui/frame/skin.ts';
import { guardTaps } from '../ui/frame/taps.ts';
import { showLanguage } from '../ui/locale/text.ts';
import '../ui/frame/buttons.css';
import '../ui/frame/top-bar.css';
import '../ui/frame/screen.css';

/** How long the first screen waits for one of the player's own themes. */
const THEME_MS = 1000;

/** Resolves when the first screen can be drawn whole, so that nothing on it moves afterwards. */
async function loadFirstScreen(): Promise<void> {
  const path = pathOf(currentRoute());
  const { skin } = useSettings.getState();
  const { theme, language } = choiceFor('classic');
  await Promise.all([
    showLanguage(),
    // An own theme may have a gentle figure among its presets.
    theme && within(THEME_MS, findTheme(theme)).catch(() => {}),
    // These have their own ways to fail.
    loadThemesOf(language).catch(() => {}),
    loadSkin(skin).catch(() => {}),
    loadScreen(path).catch(() => {}),
    path === '' && classicGames.guess.settle(),
  ]);
  if (path !== '' || builtIn(classicGames.guess.latest()?.source.theme)?.scene !== 'farm')
    await loadScenes();
}

/** A tap that began on one of the page's tiles would be lost if the tile were replaced under it. */
async function released(root: HTMLElement): Promise<void> {
  while (root.querySelector('.tile:active'))
    await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Takes over from the page's own first round, which has saved every guess. */
export async function showApp(root: HTMLElement): Promise<void> {
  watchApp();
  provideMedia(readMedia);
  guardTaps();
  watchAttention();
  // The page deals without the deck.
  const { source } = classicGames.guess.latest() ?? {};
  if (source) markDealt(source);
  await loadFirstScreen();
  await released(root);

  const focused = document.activeElement?.getAttribute('data-letter');
  announceLocal();
  flushSync(() => createRoot(root).render(<App />));
  connectAppearance();
  // What the page has drawn already is not drawn in again.
  for (const animation of document.getAnimations())
    if (animation.effect?.getTiming().iterations === 1) animation.finish();
  if (focused) root.querySelector<HTMLElement>(`[data-letter="${CSS.escape(focused)}"]`)?.focus();

  void loadScenes();
  void idle()
    .then(async () => (await import('./background.ts')).startBackground())
    .catch(() => {});
}
