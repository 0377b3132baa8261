// Finds the spoken word in what a microphone hears.

export const MOMENT_SECONDS = 0.04;
/** A sound has to be this loud, this many times the room's noise, and this share of the loudest voice. */
const LEAST = { level: 0.012, overNoise: 3, share: 0.25 };
/** Sounds with a shorter gap between them belong together. */
const GAP_SECONDS = 0.25;
/** Kept on either side, since a word's first and last sounds are often faint. */
const MARGIN_SECONDS = 0.2;
const PITCHES = { lowest: 70, highest: 500 };

export interface Moment {
  loudness: number;
  /** Whether it has a pitch, which a cough or a tap on the button has not. */
  voiced: boolean;
}

export function momentOf(samples: Float32Array, rate: number): Moment {
  // Every few samples are enough for a voice's pitch.
  const step = Math.max(1, Math.floor(rate / 8000));
  function likeness(lag: number): number {
    let sum = 0;
    for (let at = 0; at + lag < samples.length; at += step)
      sum += (samples[at] ?? 0) * (samples[at + lag] ?? 0);
    return sum;
  }
  const energy = likeness(0);
  let [voiced, dipped] = [false, false];
  for (let lag = step; lag < rate / PITCHES.lowest && !voiced; lag += step) {
    const like = likeness(lag) / energy;
    // A low rumble is like itself at any short lag, so a pitch has to show after a dip.
    dipped ||= like < 0;
    voiced = dipped && lag > rate / PITCHES.highest && like > 0.45;
  }
  return { loudness: Math.sqrt((energy * step) / (samples.length || 1)), voiced };
}

/** From the start of the speech to its end, in seconds, or nothing. A whisper has no pitch, and counts only if `anySound`. */
export function speechIn(
  moments: readonly Moment[],
  anySound = false,
): [from: number, to: number] | undefined {
  const isVoice = ({ voiced }: Moment) => voiced || anySound;
  const noise =
    moments.map(({ loudness }) => loudness).sort((a, b) => a - b)[moments.length >> 2] ?? 0;
  const loudest = Math.max(0, ...moments.filter(isVoice).map(({ loudness }) => loudness));
  const least = Math.max(LEAST.level, noise * LEAST.overNoise, loudest * LEAST.share);
  const sounds: { from: number; to: number; voice: number }[] = [];
  for (const [at, moment] of moments.entries()) {
    if (moment.loudness < least) continue;
    const time = at * MOMENT_SECONDS;
    const last = sounds.at(-1);
    const sound = last && time - last.to < GAP_SECONDS ? last : { from: time, to: 0, voice: 0 };
    if (sound !== last) sounds.push(sound);
    sound.to = time + MOMENT_SECONDS;
    sound.voice += Number(isVoice(moment));
  }
  const spoken = sounds.filter(({ voice }) => voice > 1);
  const [first, last] = [spoken[0], spoken.at(-1)];
  return first && last && [Math.max(0, first.from - MARGIN_SECONDS), last.to + MARGIN_SECONDS];
}
