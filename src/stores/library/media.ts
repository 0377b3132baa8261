import { opOn } from '../../formats/saves/change.ts';
import { MEDIA_SAVE, unusedMedia } from '../../formats/saves/media.ts';
import { parseKey } from '../../formats/saves/save.ts';
import { THEME_SAVE } from '../../formats/saves/themes.ts';
import { changeEntries, readKeys } from '../../platform/storage/database.ts';
import { askToPersist } from '../../platform/files.ts';
import { allLocal } from '../../platform/storage/local.ts';
import { outboxNames, readOutbox } from '../../platform/storage/outbox.ts';
import { isOnlyTab } from '../../platform/offline/tabs.ts';
import { hashOf } from '../../rules/hash.ts';
import { type MediaFiles, mediaIn } from '../../rules/words/media.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { ARCHIVE } from '../storage/archive.ts';
import { readSaved } from '../storage/collection.ts';
import { commit } from '../storage/outbox.ts';
import { useUndoSteps } from '../undo.ts';

/** The ids of the files that this page has added. A word may be about to get one. */
const added = new Set<string>();

/** Plain HTTP has no `crypto.subtle`. Two hashes and the length make a clash too unlikely to matter. */
const idOf = (url: string): string =>
  [hashOf(url), hashOf(`${url.slice(url.length >> 1)}${url.slice(0, url.length >> 1)}`), url.length]
    .map((part) => part.toString(36))
    .join('-');

/** Saves files, all or none. Resolves to the id for each name, or to nothing if that failed. */
export async function saveAllMedia(files: MediaFiles): Promise<Map<string, string> | undefined> {
  const all = Object.entries(files).map(([name, data]) => ({ name, data, id: idOf(data) }));
  for (const { id } of all) added.add(id);
  askToPersist();
  const saved = await commit(
    ...all.map(({ id, data }) => opOn(MEDIA_SAVE, id, { type: 'merge', data })),
  );
  return saved ? new Map(all.map(({ name, id }) => [name, id])) : undefined;
}

/** Resolves to the file's id once it is stored, or to nothing if that failed. */
export const saveMedia = async (url: string): Promise<string | undefined> =>
  (await saveAllMedia({ url }))?.get('url');

/** Resolves to nothing if the database cannot be read, so that no export goes out without its media. */
export function readMediaOf(themes: readonly Theme[]): Promise<MediaFiles | undefined> {
  const ids = themes.flatMap(mediaIn);
  return ids.length === 0
    ? Promise.resolve({})
    : readSaved(MEDIA_SAVE, ids).then(Object.fromEntries, () => undefined);
}

export const readMedia = async (id: string): Promise<string | undefined> =>
  (await readSaved(MEDIA_SAVE, [id]).catch(() => undefined))?.get(id);

/**
 * Deletes the files that no word and no running round has any more. An Undo lasts as long as its
 * page, so this is for the start of a page that is the only one.
 */
export async function deleteUnusedMedia(): Promise<void> {
  const keys = (await readKeys()).filter((key) => parseKey(key).kind === MEDIA_SAVE.key);
  if (keys.length === 0 || !(await isOnlyTab())) return;
  await changeEntries([`${THEME_SAVE.key}/`, ARCHIVE], (stored) => {
    if (useUndoSteps.getState().length > 0) return new Map();
    const users = [...stored.values(), ...allLocal().values(), ...outboxNames().map(readOutbox)];
    const unused = unusedMedia(keys, users).filter((key) => !added.has(parseKey(key).id));
    return new Map(unused.map((key) => [key, undefined]));
  });
}
