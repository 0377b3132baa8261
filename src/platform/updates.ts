import * as v from 'valibot';
import { TAB_LOCK } from './tabs.ts';

/** Switches to the waiting version and reloads; false if another tab still needs the old one. */
export type Update = () => Promise<boolean>;

const HOUR_MS = 3_600_000;

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === TAB_LOCK).length <= 1;
}

async function switchTo(registration: ServiceWorkerRegistration): Promise<boolean> {
  // The new worker deletes the old chunks, so it may take over only when no other tab is open.
  if (!(await isOnlyTab())) return false;
  const { waiting } = registration;
  if (!waiting) location.reload();
  waiting?.addEventListener('statechange', () => {
    if (waiting.state === 'activated') location.reload();
  });
  waiting?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}

/** Without a worker, fetches every chunk now, before a new release can take it off the host. */
async function holdChunks(): Promise<void> {
  const listing: unknown = await (await fetch('chunks.json')).json();
  for (const href of v.parse(v.array(v.string()), listing)) {
    const rel = href.endsWith('.css') ? 'stylesheet' : 'modulepreload';
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
}

async function register(offer: (update: Update) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const look = () => {
    if (registration.waiting && registration.active) offer(() => switchTo(registration));
  };
  const follow = () => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();

  // An installed app may stay open for weeks without a page load, which is when browsers check.
  let checked = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - checked < HOUR_MS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}

/** Keeps this release's files at hand, and calls back when a newer one is waiting. */
export function keepOffline(offer: (update: Update) => void): void {
  register(offer).catch(() => {
    // Not before the player has begun, so that the start has the network to itself.
    const begun = new Promise((resolve) => {
      if (navigator.userActivation?.hasBeenActive) resolve(true);
      for (const type of ['keyup', 'click']) addEventListener(type, resolve, { once: true });
    });
    begun.then(holdChunks).catch(() => {});
  });
}
