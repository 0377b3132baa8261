import { useState, type ReactNode } from 'react';
import { writeCollection } from '../../formats/export.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { folderId } from '../../rules/words/folders.ts';
import { renameFolder } from '../../stores/library/folders.ts';
import { deleteThemes } from '../../stores/library/own-themes.ts';
import { playable } from '../../stores/library/packs.ts';
import { offerUndo } from '../../stores/undo.ts';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { BIN, CARDS, DOWNLOAD, PENCIL, PLAY_ICON, PRINTER } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { ActionMenu, type Action } from './ActionMenu.tsx';
import { FolderDialog } from './FolderDialog.tsx';
import { saveThemes } from './media/saving.ts';
import { listRoute, play, practise } from './routes.ts';

/** What can be done with all of a folder's themes at once. */
export function FolderActions({
  folder,
  themes,
}: {
  folder: string;
  themes: OwnTheme[];
}): ReactNode {
  const text = useText().themes;
  const { importing, paper, media } = useText();
  const [renaming, setRenaming] = useState(false);
  const id = folderId(folder);
  const uses: Action[] = [
    [PLAY_ICON, text.play, () => play(id)],
    [CARDS, text.practise, () => practise(id)],
  ];

  function rename(name: string): void {
    if (name === folder) return;
    const back = renameFolder(folder, name);
    goTo(listRoute(name), { replace: true });
    const undo = () => {
      back();
      goTo(listRoute(folder), { replace: true });
    };
    offerUndo({ message: text.movedTo(name), undo, routes: [listRoute(name)] });
  }

  function remove(): void {
    goTo(routeTo('themes'), { replace: true });
    offerUndo({
      message: text.deleted(folder),
      undo: deleteThemes(themes),
      routes: [routeTo('themes')],
    });
  }

  const more: Action[] = [
    [PRINTER, paper.action, () => goTo(routeTo('worksheets', id))],
    [
      DOWNLOAD,
      text.export,
      async () => {
        const fault = await saveThemes(folder, themes, (all) => writeCollection(folder, all));
        if (fault) offerUndo({ message: media[fault], routes: [listRoute(folder)] });
      },
    ],
    [PENCIL, text.rename, () => setRenaming(true)],
    [BIN, text.deleteFolder, remove],
  ];

  return (
    <div className="actions folder-actions">
      {themes.some(playable) &&
        uses.map(([icon, label, run], index) => (
          <Button key={label} primary={index === 0} icon={icon} label={label} onClick={run} />
        ))}
      <ActionMenu title={folder} actions={more} />
      {renaming && (
        <FolderDialog
          title={text.rename}
          label={importing.folderName}
          submit={text.rename}
          typed={folder}
          onName={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}
