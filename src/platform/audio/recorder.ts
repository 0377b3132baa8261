import toWav from 'audiobuffer-to-wav';
import { type Moment, MOMENT_SECONDS, momentOf, speechIn } from './take.ts';

/** High enough to tell s from f. */
const RATE = 22_050;
/** A pause this long ends a recording. A breath between a word and its sentence is shorter. */
const PAUSE_SECONDS = 1.8;

/** Gathers samples until a pause follows speech, until `seconds` are over, or until `signal` aborts. */
function listen(
  { port, context }: AudioWorkletNode,
  seconds: number,
  signal: AbortSignal,
): Promise<[Float32Array<ArrayBuffer>, Moment[]]> {
  const step = Math.round(context.sampleRate * MOMENT_SECONDS);
  const samples = new Float32Array(seconds * context.sampleRate);
  const moments: Moment[] = [];
  let count = 0;
  return new Promise((resolve) => {
    const finish = () => resolve([samples.subarray(0, count), moments]);
    // A microphone that is unplugged sends nothing more.
    setTimeout(finish, 1000 * (seconds + 1));
    if (signal.aborted) finish();
    signal.addEventListener('abort', finish);
    port.onmessage = ({ data }: MessageEvent<Float32Array>) => {
      if (document.hidden || count + data.length > samples.length) return finish();
      samples.set(data, count);
      count += data.length;
      const start = moments.length * step;
      if (count < start + step) return;
      moments.push(momentOf(samples.subarray(start, start + step), context.sampleRate));
      const [, end = Infinity] = speechIn(moments) ?? [];
      if (moments.length * MOMENT_SECONDS > end + PAUSE_SECONDS) finish();
    };
  });
}

/**
 * Records until the speaker pauses, as a WAV file, which every browser plays. Resolves to nothing
 * if nobody spoke, and rejects if the microphone is missing or refused.
 */
export async function record(
  seconds: number,
  signal: AbortSignal,
  onStart: () => void,
): Promise<Uint8Array | undefined> {
  // Inside the tap, or Safari leaves it suspended.
  const context = new AudioContext();
  let stream: MediaStream | undefined;
  try {
    // Automatic gain would raise the talk in the room to the level of her voice.
    stream = await navigator.mediaDevices.getUserMedia({ audio: { autoGainControl: false } });
    await context.audioWorklet.addModule(new URL('./capture.js', import.meta.url));
    const capture = new AudioWorkletNode(context, 'capture');
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    onStart();
    const [samples, moments] = await listen(capture, seconds, signal);
    const [from, to] = speechIn(moments) ?? speechIn(moments, true) ?? [];
    return from === undefined || to === undefined
      ? undefined
      : await wavOf(
          samples.subarray(from * context.sampleRate, to * context.sampleRate),
          context.sampleRate,
        );
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
    void context.close();
  }
}

/** At our own rate, and as loud as it can be. */
async function wavOf(samples: Float32Array<ArrayBuffer>, sampleRate: number): Promise<Uint8Array> {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0.1);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(
    samples.map((sample) => (0.9 * sample) / peak),
    0,
  );
  const offline = new OfflineAudioContext(1, Math.ceil(buffer.duration * RATE), RATE);
  const source = new AudioBufferSourceNode(offline, { buffer });
  source.connect(offline.destination);
  source.start();
  return new Uint8Array(toWav(await offline.startRendering()));
}
