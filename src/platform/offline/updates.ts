import * as v from 'valibot';
import { isOnlyTab } from './tabs.ts';
import { within } from '../timeout.ts';

/** Switches to the waiting version and reloads; false if another tab still needs the old one. */
export type Update = () => Promise<boolean>;

/**
 * What would work without a network. With `games` the tools are still loading, and with `saving` they
 * load only when they are used. `failed` is still being tried.
 */
export type OfflineState = 'preparing' | 'games' | 'saving' | 'ready' | 'failed' | 'unavailable';

interface Listeners {
  /** Those that the player's games and screens are in. */
  languages: string[];
  onState: (state: OfflineState) => void;
  /** Called when a newer release is waiting. */
  onUpdate: (update: Update) => void;
}

const HOUR_MS = 3_600_000;
const FIRST_RETRY_MS = 2000;
const WORKER_MS = 300_000;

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
    // A style sheet that came a second time would outweigh those after it.
    if (document.querySelector(`link[href$="${href}"]`)) continue;
    const rel = href.endsWith('.css') ? 'stylesheet' : 'modulepreload';
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
}

function holdChunksSoon(): void {
  // Not before the player has begun, so that the start has the network to itself.
  const begun = new Promise((resolve) => {
    if (navigator.userActivation?.hasBeenActive) resolve(true);
    for (const type of ['keyup', 'click']) addEventListener(type, resolve, { once: true });
  });
  begun.then(holdChunks).catch(() => {});
}

/** Resolves once a worker has the games' own files, and rejects if one of them did not arrive. */
async function install(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const worker = registration.active ? null : (registration.installing ?? registration.waiting);
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  if (!registration.active) throw new Error('The offline copy is incomplete.');
  return registration;
}

/** Has the worker fetch some parts, or all. Resolves to whether it now has every part there is. */
function keepParts({ active }: ServiceWorkerRegistration, parts?: string[]): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ type: 'KEEP', parts }, [port2]);
  const answer = new Promise<boolean>((resolve, reject) => {
    port1.onmessage = ({ data }) =>
      data.done ? resolve(data.whole) : reject(new Error('A file did not arrive.'));
  });
  // A browser may end a worker without a word. What it had fetched stays for the next try.
  return within(WORKER_MS, answer);
}

const savesData = (): boolean => Object(Object(navigator).connection).saveData === true;

function watchForUpdates(
  registration: ServiceWorkerRegistration,
  onUpdate: Listeners['onUpdate'],
): void {
  const look = () => {
    if (registration.waiting && registration.active) onUpdate(() => switchTo(registration));
  };
  const follow = () => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();

  // An installed app may stay open for weeks without a page load, which is when browsers check.
  let checked = Date.now();
  document.addEventListener('visibilitychange', () => {
    // Either way, since the clock may have been set back.
    if (document.hidden || Math.abs(Date.now() - checked) < HOUR_MS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}

/**
 * For a link that this release is too old for. Reloads into a newer release if there is one, and
 * otherwise resolves to why not.
 */
export async function reloadIntoUpdate(): Promise<'none' | 'other-tabs' | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active) {
    // Without a worker a reload brings whatever the host has, so one is enough.
    if (history.state?.reloaded || !navigator.onLine) return 'none';
    history.replaceState({ reloaded: true }, '');
    location.reload();
    return undefined;
  }
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === 'installing')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (!registration.waiting) return 'none';
  return (await switchTo(registration)) ? undefined : 'other-tabs';
}

/** Resolves after a pause, or sooner if the network comes back. */
function nextChance(pause: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, pause);
    addEventListener('online', resolve, { once: true });
  });
}

/** The browser will not have a worker here, as opposed to a download that failed. */
function isRefusal(error: unknown): boolean {
  return !('serviceWorker' in navigator) || Object(error).name === 'SecurityError';
}

/** Keeps this release's files at hand, trying again and again until they are. */
export async function keepOffline({ languages, onState, onUpdate }: Listeners): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  let playable = false;
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, HOUR_MS)) {
    try {
      if (!registration) watchForUpdates((registration = await install()), onUpdate);
      const whole = await keepParts(registration, ['games', ...languages]);
      playable = true;
      if (!whole && savesData()) return onState('saving');
      if (!whole) onState('games');
      await keepParts(registration);
      return onState('ready');
    } catch (error) {
      if (pause === FIRST_RETRY_MS && !registration) holdChunksSoon();
      if (isRefusal(error)) return onState('unavailable');
      onState(playable ? 'games' : 'failed');
      await nextChance(pause);
    }
  }
}
