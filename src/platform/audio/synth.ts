// Deep imports: Tone's index would make an AudioContext and a worker of its own.
import { Context } from 'tone/build/esm/core/context/Context.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { setContext } from 'tone/build/esm/core/context/GlobalContext.js';
import { ToneOscillatorNode } from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
import type { Note } from './note.ts';

const MIDDLE_C = 261.63;
const ATTACK = 0.006;

/** Time for the audio thread to pick a note up before it is due. */
const LEAD = 0.015;

export interface Synth {
  play: (notes: readonly Note[], gain: number) => void;
  dispose: () => void;
}

export function createSynth(native: AudioContext): Synth {
  // A timeout clock spares the content security policy a worker made from a blob.
  const context = new Context({ context: native, clockSource: 'timeout', updateInterval: 0.25 });
  setContext(context);

  return {
    // Every note has its own oscillator, so two tunes in one tick cannot trip over each other.
    play(notes, gain) {
      const now = native.currentTime + LEAD;
      for (const { at, pitch, length, loudness, wave } of notes) {
        const frequency = MIDDLE_C * 2 ** (pitch / 12);
        const shape = { fadeIn: ATTACK, fadeOut: length, curve: 'exponential' } as const;
        const voice = new ToneOscillatorNode({ context, frequency, type: wave, ...shape });

        const level = new Gain({ context, gain: loudness * gain }).connect(native.destination);
        voice.onended = () => level.dispose();
        voice
          .connect(level)
          .start(now + at)
          .stop(now + at + 2 * ATTACK);
      }
    },
    dispose: () => context.dispose(),
  };
}
