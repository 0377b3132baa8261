import { practiceChooser } from '../../formats/saves/settings.ts';
import type { NewTheme } from '../../rules/words/editing.ts';
import { folderId } from '../../rules/words/folders.ts';
import { useApp } from '../../stores/app.ts';
import { currentLearner } from '../../stores/learners.ts';
import { keepTheme } from '../../stores/library/own-themes.ts';
import { choose, useSettings } from '../../stores/settings.ts';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';

/** The list of a folder's themes, or of all. */
export const listRoute = (folder = ''): string =>
  folder ? routeTo('theme', folderId(folder)) : routeTo('themes');

export async function keepAndEdit(theme: NewTheme): Promise<void> {
  if (await keepTheme(theme)) goTo(routeTo('theme', theme.id));
}

/** Takes the id of a theme or of a folder. */
export function play(id: string): void {
  // A try-out neither waits for Classic's round nor ends its run.
  const { roundWaiting, runWaiting } = useApp.getState();
  if (roundWaiting || runWaiting) return goTo(routeTo('tryTheme', id));
  choose(useSettings.getState().play === 'little' ? 'little' : 'classic', { theme: id });
  goTo(routeTo('classic'));
}

/** Takes the id of a theme or of a folder. */
export function practise(id: string): void {
  choose(practiceChooser(currentLearner()), { theme: id });
  goTo(routeTo('practice'));
}
