import { LIST_SLOT, MEDIA_SLOT } from '../../game-file.ts';
import { readGame } from '../../game-media.ts';
import { bytesOf } from '../../media/data-url.ts';
import { THEME_FORMAT } from '../../theme-file.ts';

const inSlot = (page: string, slot: string): unknown => {
  const [, after = ''] = page.split(slot.replace('</script>', ''), 2);
  return JSON.parse(after.slice(0, after.indexOf('<')) || 'null');
};

/** The list in a game file, as a theme file, and a way to its media. Nothing for any other page. */
export function themeFileIn(
  page: string,
): [string, (name: string) => Uint8Array | undefined] | undefined {
  try {
    const [theme, terms, media] = readGame(inSlot(page, LIST_SLOT), inSlot(page, MEDIA_SLOT));
    const files = new Map(Object.entries(media).map(([name, url]) => [name, bytesOf(url)]));
    return [
      JSON.stringify({ ...Object(terms), format: THEME_FORMAT, ...theme }),
      (name) => files.get(name),
    ];
  } catch {
    return undefined;
  }
}
