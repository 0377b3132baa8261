import { strFromU8, strToU8 } from 'fflate';

/** The kinds of file that every supported browser shows or plays, with the ending and the first bytes of each. */
const KINDS: [type: string, ending: string, start: RegExp][] = [
  ['image/jpeg', 'jpg', /^\xff\xd8\xff/],
  ['image/png', 'png', /^\x89PNG/],
  ['audio/wav', 'wav', /^RIFF.{4}WAVE/s],
  ['audio/mpeg', 'mp3', /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/],
  // Android's recorders give an M4A file the brand of any MP4.
  ['audio/mp4', 'm4a', /^.{4}ftyp(M4A|mp4[12]|iso[m\d]|3gp\d|dash)/s],
];

/** Nothing for a file of any other kind, whatever it is called. */
export function typeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return KINDS.find(([, , sign]) => sign.test(start))?.[0];
}

export const dataUrlOf = (bytes: Uint8Array): string =>
  `data:${typeOf(bytes)};base64,${btoa(strFromU8(bytes, true))}`;

export const bytesOf = (url: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(strToU8(atob(url.slice(url.indexOf(',') + 1)), true));

export const endingOf = (url: string): string | undefined =>
  KINDS.find(([type]) => url.startsWith(`data:${type};`))?.[1];
