// Deep imports: Tone's index would make an AudioContext and a worker of its own.
import { Context } from 'tone/build/esm/core/context/Context.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { setContext } from 'tone/build/esm/core/context/GlobalContext.js';
import {
  ToneOscillatorNode,
  type ToneOscillatorNodeOptions,
} from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
import type { Note } from './note.ts';

const MIDDLE_C = 261.63;
const ATTACK = 0.006;

/** Time for the audio thread to pick a note up before it is due. */
const LEAD = 0.015;

/** The beeper rests this long at the end of a note, or two of one pitch would run together. */
const BREATH = 0.008;

const hertz = (pitch: number): number => MIDDLE_C * 2 ** (pitch / 12);

export interface Synth {
  play: (notes: readonly Note[], gain: number) => void;
  hush: () => void;
  dispose: () => void;
}

export function createSynth(native: AudioContext): Synth {
  // A timeout clock spares the content security policy a worker made from a blob.
  const context = new Context({ context: native, clockSource: 'timeout', updateInterval: 0.25 });
  setContext(context);

  let beeper: Gain | undefined;

  function voiceOf(
    options: Partial<ToneOscillatorNodeOptions>,
    gain: number,
  ): [ToneOscillatorNode, Gain] {
    const level = new Gain({ context, gain }).connect(native.destination);
    const voice = new ToneOscillatorNode({ context, ...options }).connect(level);
    voice.onended = () => level.dispose();
    return [voice, level];
  }

  // Every note has its own oscillator, so two tunes in one tick cannot trip over each other.
  function chime({ at, pitch, length, loudness, wave }: Note, start: number, gain: number): void {
    const shape = { fadeIn: ATTACK, fadeOut: length, curve: 'exponential' } as const;
    const [voice] = voiceOf({ frequency: hertz(pitch), type: wave, ...shape }, loudness * gain);
    voice.start(start + at).stop(start + at + 2 * ATTACK);
  }

  function hush(): void {
    if (!beeper?.disposed) beeper?.disconnect();
  }

  function beep(notes: readonly Note[], start: number, gain: number): void {
    hush();
    const [voice, level] = voiceOf({ type: 'square' }, 0);
    let end = start;
    for (const { at, pitch, length, loudness } of notes) {
      end = start + at + length;
      voice.frequency.setValueAtTime(hertz(pitch), start + at);
      level.gain.setValueAtTime(loudness * gain, start + at);
      // The tiny notes of a sweep run into each other, but a lone one has to end.
      level.gain.setValueAtTime(0, end - (length > 0.05 ? BREATH : 0.0001));
    }
    voice.start(start).stop(end);
    beeper = level;
  }

  return {
    play(notes, gain) {
      const start = native.currentTime + LEAD;
      if (notes[0]?.wave === 'square') beep(notes, start, gain);
      else for (const note of notes) chime(note, start, gain);
    },
    hush,
    dispose: () => context.dispose(),
  };
}
