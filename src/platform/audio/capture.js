// Runs on the audio thread, and hands the microphone's samples to the page.
const { registerProcessor, AudioWorkletProcessor } = Object(globalThis);

registerProcessor(
  'capture',
  class extends AudioWorkletProcessor {
    /** @param {Float32Array[][]} inputs */
    process(inputs) {
      const samples = inputs[0]?.[0];
      if (samples) this.port.postMessage(samples);
      return true;
    }
  },
);
