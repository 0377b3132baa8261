import * as v from 'valibot';
import { parseKey, type Save } from './save.ts';

/** Only these may ever be shown or played. An SVG, which is markup, is not among them. */
export const MEDIA_URL = /^data:(image\/(jpeg|png)|audio\/(wav|mpeg|mp4));base64,[\w+/=]+$/;

/** A photo or recording, under an id that is made from its content. It is stored once and never changes. */
export const MEDIA_SAVE: Save<string> = {
  key: 'media',
  place: 'database',
  version: 1,
  read: (data) => v.parse(v.pipe(v.string(), v.regex(MEDIA_URL)), data),
  merge: (mine) => mine,
};

/** The keys of the media that none of `users` names. It goes by their text, so that a damaged or newer save keeps its media. */
export function unusedMedia(keys: readonly string[], users: readonly unknown[]): string[] {
  const named = new Set(
    Array.from(users.join().matchAll(/"(?:photo|recording|text)":"([\w-]+)"/g), ([, id]) => id),
  );
  return keys.filter(
    (key) => parseKey(key).kind === MEDIA_SAVE.key && !named.has(parseKey(key).id),
  );
}
