import { playRecording, stopPlaying } from './player.ts';
import { voicesFor } from './voices.ts';

export interface Saying {
  text: string;
  language: string;
  /** Gives a recording, which takes the voice's place. */
  recorded?: () => Promise<string | undefined>;
}

/** How long the list of voices, and then a voice, may take to begin. */
const VOICES_MS = 600;
const START_MS = 1800;

const available = (): boolean => typeof speechSynthesis !== 'undefined';

/** Android lists voices that are not installed, which shows only when they are tried. */
const broken = new Set<string>();
const silent = new Set<string>();

let unlocked = false;
/** Counts up whenever what is being said no longer matters. */
let turn = 0;

/** Without it, Portuguese would be Portugal's and English anyone's. */
const usualVariety = (language: string): string[] =>
  ({ en: ['en-GB'], pt: ['pt-BR'] })[language] ?? [];

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  // Unless the words name their variety, the device's own is the likeliest, and surely installed.
  const voices = voicesFor(available() ? speechSynthesis.getVoices() : [], language, [
    ...navigator.languages,
    ...usualVariety(language),
  ]).filter(({ voiceURI }) => !broken.has(voiceURI));
  return voices.find(({ voiceURI }) => !silent.has(voiceURI)) ?? voices[0];
}

export function canSpeak(language: string): boolean {
  return voiceFor(language) !== undefined;
}

const watchers = new Set<() => void>();

/** Voices turn up some time after the page, and go when they fail. */
export function watchVoices(changed: () => void): () => void {
  if (!available()) return () => {};
  watchers.add(changed);
  speechSynthesis.addEventListener('voiceschanged', changed);
  return () => {
    watchers.delete(changed);
    speechSynthesis.removeEventListener('voiceschanged', changed);
  };
}

let listing: Promise<unknown> | undefined;

/** A device without voices is waited for only once. */
function voicesListed(): Promise<unknown> {
  return (listing ??= new Promise((resolve) => {
    speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
    setTimeout(resolve, VOICES_MS);
  }));
}

/** Resolves to `started`, `silent` or the browser's name for an error. */
function utter(text: string, voice: SpeechSynthesisVoice): Promise<string> {
  return new Promise((resolve) => {
    const onstart = () => resolve('started');
    const onerror = ({ error }: SpeechSynthesisErrorEvent) => resolve(error);
    // A voice would read out a gap's underscores one by one.
    const settings = { voice, lang: voice.lang, rate: 0.85, onstart, onerror };
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text.replace(/_+/g, ' … ')), settings),
    );
    setTimeout(resolve, START_MS, 'silent');
  });
}

export function stopSpeaking(): void {
  turn += 1;
  stopPlaying();
  if (available()) speechSynthesis.cancel();
}

/**
 * Says one thing after another, leaving out what has no voice. Resolves to false if that did not
 * start, and to true if it did or something else has taken its place.
 */
export async function speak(...sayings: Saying[]): Promise<boolean> {
  stopSpeaking();
  const mine = turn;
  const [{ recorded } = {}, ...rest] = sayings;
  const url = recorded && (await recorded());
  if (mine !== turn) return true;
  if (url) return playRecording(url, () => mine === turn && rest.length > 0 && void speak(...rest));
  if (!available()) return false;
  if (speechSynthesis.getVoices().length === 0) await voicesListed();
  if (mine !== turn) return true;

  const [first] = sayings.flatMap(({ text, language }) => {
    const voice = text ? voiceFor(language) : undefined;
    return voice ? [{ voice: voice.voiceURI, outcome: utter(text, voice) }] : [];
  });
  if (!first) return false;
  const outcome = await first.outcome;
  if (outcome === 'started' || mine !== turn) return true;
  stopSpeaking();
  if (/unavailable|failed/.test(outcome)) {
    broken.add(first.voice);
    for (const changed of watchers) changed();
    return speak(...sayings);
  }
  // Before the first tap it is not the voice's fault.
  if (outcome === 'silent' && unlocked) silent.add(first.voice);
  return false;
}

/** iOS stays silent until `speak` has once been called inside a tap. */
export function unlockSpeechOnGestures(wanted: () => boolean): void {
  function unlock(): void {
    if (unlocked || !wanted()) return;
    unlocked = true;
    const voice = speechSynthesis.getVoices().find(({ localService }) => localService) ?? null;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice, volume: 0 }));
  }
  if (!available()) return;
  // Has the browser begin to list its voices.
  speechSynthesis.getVoices();
  for (const gesture of ['click', 'keyup']) addEventListener(gesture, unlock);
}
