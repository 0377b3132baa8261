import decodeQR from 'qr/decode.js';
import { showCamera } from './viewfinder.ts';

const LOOK_EVERY_MS = 150;
const WIDEST = 1280;

function readCode(video: HTMLVideoElement, pen: CanvasRenderingContext2D): string | undefined {
  const scale = Math.min(1, WIDEST / video.videoWidth);
  const [width, height] = [
    Math.floor(video.videoWidth * scale),
    Math.floor(video.videoHeight * scale),
  ];
  try {
    Object.assign(pen.canvas, { width, height });
    pen.drawImage(video, 0, 0, width, height);
    return decodeQR(pen.getImageData(0, 0, width, height), { effort: 3, timeLimit: 80 });
  } catch {
    // Most frames hold no code.
    return undefined;
  }
}

/** Shows the rear camera and reports each new QR code in it, until `signal` aborts. */
export async function scanCodes(
  video: HTMLVideoElement,
  found: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  await showCamera(video, signal);
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  let last: string | undefined;

  while (pen && !signal.aborted) {
    const text = readCode(video, pen) ?? last;
    if (text !== undefined && text !== last) found(text);
    last = text;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}
