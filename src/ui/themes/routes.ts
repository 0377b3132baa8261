import type { NewTheme } from '../../rules/words/editing.ts';
import { folderId } from '../../rules/words/folders.ts';
import { useApp } from '../../stores/app.ts';
import { keepTheme } from '../../stores/library/own-themes.ts';
import { changeSettings } from '../../stores/settings.ts';
import { goTo } from '../frame/address.ts';

/** The list of a folder's themes, or of all. */
export const listRoute = (folder = ''): string =>
  folder ? `themes/${folderId(folder)}` : 'themes';

export async function keepAndEdit(theme: NewTheme): Promise<void> {
  await keepTheme(theme);
  goTo(`themes/${theme.id}`);
}

/** Takes the id of a theme or of a folder. */
export function play(id: string): void {
  // A Classic round with guesses has to wait for its end, and this should not wait for that.
  if (useApp.getState().roundWaiting) return goTo(`themes/${id}/play`);
  changeSettings({ theme: id });
  goTo('');
}
