import { firstFew } from '../../../formats/import/first-few.ts';
import { imageDimensionsFromStream } from 'image-dimensions';
import { isSection, labelOf } from '../../../formats/import/labels.ts';
import { bytesOf, dataUrlOf } from '../../../formats/media/data-url.ts';
import { MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS } from '../../../formats/media/limits.ts';
import { isolated } from '../../../languages/isolate.ts';
import type { Messages } from '../../../languages/messages.ts';
import { smallJpeg } from '../../../platform/images/photo.ts';
import { type Edit, newEntries, type NewTheme } from '../../../rules/words/editing.ts';
import { articleOf } from '../../../rules/words/letters.ts';
import { type MediaFiles, mediaIn, renameMedia } from '../../../rules/words/media.ts';
import { searchable } from '../../../rules/words/search.ts';
import { saveAllMedia, saveMedia } from '../../../stores/library/media.ts';
import { editTheme, ownThemeById } from '../../../stores/library/own-themes.ts';
import { offerUndo } from '../../../stores/undo.ts';
import { routeTo } from '../../../ui/frame/routes.ts';

const PHOTO_BYTES = 55_000;

export type PhotoFault = 'too-large' | 'too-many-pixels' | 'unreadable';

export const isPhotoFile = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.hei[cf]$/i.test(name);

/** A name that a camera, a phone or a browser has given, such as IMG_E2041. */
const GIVEN_NAME = /\d{4}|^(image|photo|download|unnamed|untitled|screenshot)s?$/i;

/** The word that a photo's file is named after. It is empty, and left to be typed, if there is none. */
function wordFor({ name }: File): string {
  const word = name
    .normalize('NFC')
    .replace(/\.\w{1,5}$/, '')
    .replace(/ ?\(\d+\)$/, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
  return GIVEN_NAME.test(word) ? '' : word;
}

/** Whether photos may show a list of words: by a name such as "week 3", or by having none, unless a theme is being edited. */
export function mayShowList(files: readonly File[], editing: boolean): boolean {
  const words = files.map(wordFor);
  const namesSheet = (word: string) =>
    isSection(word) ||
    word.split(' ').some((part) => ['word', 'group'].includes(labelOf(part) ?? ''));
  return words.every((word) => namesSheet(word) || (word === '' && !editing));
}

/** A photo as it is stored. A picture that is too large is refused by its header, before it is decoded. */
export async function photoFrom(
  source: Blob | HTMLVideoElement,
): Promise<{ url: string } | PhotoFault> {
  try {
    if (source instanceof Blob) {
      if (source.size > MAX_PHOTO_BYTES) return 'too-large';
      // The size of an SVG or a BMP is not known, and neither unpacks to much more than its file.
      const size = await imageDimensionsFromStream(source.stream());
      if (size && size.width * size.height > MAX_PHOTO_PIXELS) return 'too-many-pixels';
    }
    return { url: dataUrlOf(await smallJpeg(source, PHOTO_BYTES)) };
  } catch {
    return 'unreadable';
  }
}

/** Gives imported themes their media, with large photos scaled down. Resolves to nothing if those could not be saved. */
export async function withSavedMedia(
  themes: NewTheme[],
  media: MediaFiles,
): Promise<NewTheme[] | undefined> {
  const files = new Map<string, string>();
  for (const name of new Set(themes.flatMap(mediaIn))) {
    const url = media[name] ?? '';
    const isLarge = url.startsWith('data:image') && url.length > 2 * PHOTO_BYTES;
    const photo = isLarge ? await photoFrom(new Blob([bytesOf(url)])) : { url };
    if (typeof photo === 'object') files.set(name, photo.url);
  }
  const ids = await saveAllMedia(Object.fromEntries(files));
  return ids && themes.map((theme) => renameMedia(theme, (name) => ids.get(name)));
}

/** Adds a word for each photo, named after its file, and says on the theme's screen how that went. */
export async function addPhotoWords(
  theme: string,
  files: readonly File[],
  { media: text }: Messages,
): Promise<void> {
  const routes = [routeTo('theme', theme)];
  const undoing: Edit[] = [];
  const refused = new Map<string, string[]>();

  function add(word: string, photo: string): void {
    const { words = [], language = '' } = ownThemeById(theme) ?? {};
    const bare = (text: string) => searchable(text.slice(articleOf(text, language).length));
    const known = word
      ? (words.find((entry) => entry.word === word) ??
        words.find((entry) => bare(entry.word) === bare(word)))
      : undefined;
    const entries = newEntries(words, [{ word, hint: '', photo }]);
    void editTheme(
      theme,
      known
        ? { type: 'write', id: known.id, field: 'photo', text: photo }
        : { type: 'add', at: words.length, entries },
    );
    undoing.push(
      known
        ? { type: 'write', id: known.id, field: 'photo', text: known.photo ?? '' }
        : { type: 'remove', ids: entries.map(({ id }) => id) },
    );
  }

  for (const file of files) {
    const photo = await photoFrom(file);
    const id = typeof photo === 'object' && (await saveMedia(photo.url));
    const fault = typeof photo === 'string' ? text.photoFault[photo] : text.notSaved;
    if (id) add(wordFor(file), id);
    else refused.set(fault, [...(refused.get(fault) ?? []), isolated(file.name)]);
  }
  const message = [
    undoing.length > 0 ? text.addedPhotos(undoing.length) : [],
    [...refused].map(([fault, names]) => `${firstFew(names)}: ${fault}`),
  ]
    .flat()
    .join(' ');
  if (message)
    offerUndo({
      message,
      routes,
      undo: undoing.length > 0 ? () => editTheme(theme, ...undoing) : undefined,
    });
}
