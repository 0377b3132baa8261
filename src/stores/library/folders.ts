import { opOn } from '../../formats/saves/change.ts';
import { THEME_SAVE } from '../../formats/saves/themes.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { folderId } from '../../rules/words/folders.ts';
import { replaceChosen } from '../settings.ts';
import { sendUndoable, type Undo } from '../undo.ts';
import { themesInFolder } from './own-themes.ts';

export function moveThemes(themes: readonly OwnTheme[], folder: string): Undo {
  const moving = (id: string, into: string) =>
    opOn(THEME_SAVE, id, { type: 'edit', edits: [{ type: 'details', details: { folder: into } }] });
  return sendUndoable(
    themes.map((theme) => [moving(theme.id, folder), moving(theme.id, theme.folder)]),
  );
}

/** Renaming a folder to another folder's name merges the two. */
export function renameFolder(name: string, next: string): Undo {
  const undo = moveThemes(themesInFolder(name), next);
  const chooseAgain = replaceChosen(folderId(name), folderId(next));
  return () => {
    chooseAgain();
    return undo();
  };
}
