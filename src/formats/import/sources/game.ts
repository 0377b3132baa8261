import { LIST_SLOT } from '../../game-file.ts';
import { THEME_FORMAT } from '../../theme-file.ts';
import { readList } from '../../theme-link.ts';

/** The list in a game file, as a theme file. Nothing for any other page. */
export function themeFileIn(page: string): string | undefined {
  const [, after = ''] = page.split(LIST_SLOT.replace('</script>', ''), 2);
  try {
    const [theme] = readList(JSON.parse(after.slice(0, after.indexOf('<'))));
    return JSON.stringify({ format: THEME_FORMAT, ...theme });
  } catch {
    return undefined;
  }
}
