import { MEDIA_FIELDS } from '../../../rules/words/entry.ts';
import { checkedMedia } from '../../media/checked.ts';
import type { Contents } from './read.ts';

/** Adds the files that the rows of a theme file name. `prefix` keeps their names apart from those of another source. */
export function withMedia(
  contents: Contents,
  find: (name: string) => Uint8Array | undefined,
  prefix = '',
): Contents {
  const media = new Map<string, string>();
  for (const { extras: named } of contents.sheets.flatMap(({ content }) =>
    'rows' in content ? content.rows : [],
  ))
    for (const field of named ? MEDIA_FIELDS : []) {
      const name = named?.[field];
      if (!named || !name) continue;
      const bytes = media.has(prefix + name) ? undefined : find(name);
      const url = bytes && checkedMedia(bytes, field);
      if (url) media.set(prefix + name, url);
      named[field] = prefix + name;
    }
  return { ...contents, media: Object.fromEntries(media) };
}
