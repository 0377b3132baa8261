import { afterPaint, idle } from '../idle.ts';
import type { Note } from './note.ts';
import silence from './silence.wav?inline';
import type { Synth } from './synth.ts';

/** A tune that could not start within this time no longer belongs to what is on screen. */
const STALE_MS = 400;

const WARM_UP_MS = 1500;

/** Longer than a sleeping loudspeaker takes to start the clock. */
const FROZEN_MS = 700;

let ready: { context: AudioContext; synth: Synth } | undefined;
let hushed = 0;
let preparing: Promise<void> | undefined;

/**
 * Chromium's first AudioContext blocks the page while the browser starts its audio process. Loading
 * a sound, never played, starts that in the background. iOS loads none unasked, hence the limit.
 */
function warmUp(): Promise<unknown> {
  return new Promise((resolve) => {
    const audio = new Audio(silence);
    for (const type of ['canplay', 'error']) audio.addEventListener(type, resolve);
    setTimeout(resolve, WARM_UP_MS);
  });
}

async function prepare(): Promise<void> {
  // Each step is slow enough to delay a key, so each waits for its own idle moment.
  await idle();
  Object.assign(window, { TONE_SILENCE_LOGGING: true });
  const [{ createSynth }] = await Promise.all([import('./synth.ts'), warmUp()]);
  await idle();
  const context = new AudioContext();
  await idle();
  ready = { context, synth: createSynth(context) };
}

/** Loads Tone in the background. Where there is no audio, the game stays silent and plays on. */
export function prepareSpeaker(): void {
  preparing ??= prepare().catch(() => {});
}

/** After a spell in the background, iOS may call a context running whose clock stands still. */
function replaceIfFrozen(): void {
  const context = ready?.context;
  if (context?.state !== 'running') return;
  const time = context.currentTime;
  setTimeout(() => {
    if (context.state !== 'running' || context.currentTime !== time || document.hidden) return;
    context
      .close()
      .then(wake)
      .catch(() => {});
  }, FROZEN_MS);
}

/** Resolves when sound can be heard, which may be never. */
async function wake(): Promise<void> {
  if (ready?.context.state === 'closed') {
    ready.synth.dispose();
    ready = preparing = undefined;
    prepareSpeaker();
  }
  await preparing;
  // Besides "suspended" there is "interrupted", after a call on iOS.
  if (ready && ready.context.state !== 'running') await ready.context.resume();
}

/** Safari resumes audio only inside a gesture, and a guess may be sounded just after it. */
export function wakeOnGestures(): void {
  document.addEventListener('visibilitychange', replaceIfFrozen);
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => {
      if (ready && ready.context.state !== 'running') ready.context.resume().catch(() => {});
    });
  }
}

/** Returns at once. `volume` runs from 0 to 1 in steps that sound even. */
export function sound(notes: readonly Note[], volume: number): void {
  if (notes.length === 0 || volume === 0) return;
  const asked = performance.now();
  // After the next paint, which matters more to how quick a key feels.
  wake()
    .then(afterPaint)
    .then(() => {
      replaceIfFrozen();
      if (asked >= hushed && performance.now() - asked < STALE_MS)
        ready?.synth.play(notes, volume ** 2);
    })
    .catch(() => {});
}

/** Cuts off the beeper's tune, which may run for seconds. Chimes die away by themselves. */
export function hush(): void {
  hushed = performance.now();
  ready?.synth.hush();
}
