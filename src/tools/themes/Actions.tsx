import { withPresets } from '../../formats/presets.ts';
import { PLAYS } from '../../rules/round/round.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import {
  BIN,
  CARDS,
  CODE,
  COPY,
  DOWNLOAD,
  FOLDER,
  PIN,
  PLAY_ICON,
  PRINTER,
  SWAP,
} from '../../ui/icons/icons.ts';
import { useState, type ReactNode } from 'react';
import { freshId } from '../../platform/id.ts';
import { copyAs, type OwnTheme, type Presets } from '../../rules/words/editing.ts';
import { foldersOf } from '../../rules/words/folders.ts';
import { moveThemes } from '../../stores/library/folders.ts';
import {
  deleteThemes,
  editTheme,
  themesInFolder,
  useOwnThemes,
} from '../../stores/library/own-themes.ts';
import { playable } from '../../stores/library/packs.ts';
import { reversedTheme } from '../../stores/library/reversing.ts';
import { offerUndo } from '../../stores/undo.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { ActionMenu, type Action } from './ActionMenu.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { FolderDialog } from './FolderDialog.tsx';
import { keepAndEdit, listRoute, play, practise } from './routes.ts';

/** What can be done with a theme, in the list and in the editor alike. */
export function Actions({ theme }: { theme: OwnTheme }): ReactNode {
  const text = useText().themes;
  const { importing, sharing, paper } = useText();
  const route = useRoute();
  const [dialog, setDialog] = useState<
    'share' | 'export' | 'move' | 'nothingToPlay' | 'nothingToReverse'
  >();
  const { id, folder, pinned } = theme;
  const name = theme.name || text.untitled;
  const setPresets = (presets: Presets) =>
    void editTheme(id, { type: 'details', details: { presets } });
  const close = () => setDialog(undefined);
  const ifPlayable = (action: () => unknown) => () =>
    playable(theme) ? action() : setDialog('nothingToPlay');

  /** Where to stay, or to go if the screen loses what it shows. A folder goes with its last theme. */
  function settleOn(gone: boolean): string {
    const emptied = themesInFolder(folder).length === 0;
    const left = route === listRoute(folder) ? emptied : gone && route === routeTo('theme', id);
    const next = left ? listRoute(emptied ? '' : folder) : route;
    if (next !== route) goTo(next, { replace: true });
    return next;
  }

  function remove(): void {
    const undo = deleteThemes([theme]);
    offerUndo({ message: text.deleted(name), undo, routes: [settleOn(true)] });
  }

  function move(into: string): void {
    const undo = moveThemes([theme], into);
    offerUndo({ message: text.movedTo(into || text.allThemes), undo, routes: [settleOn(false)] });
  }

  async function reverse(): Promise<void> {
    const made = await reversedTheme(theme);
    if (!made) return setDialog('nothingToReverse');
    await keepAndEdit({ ...made.theme, name: text.reversed(name), folder });
    const notes = [
      made.leftOut > 0 && text.notReversed(made.leftOut),
      !made.sure && importing.languageDoubt,
    ];
    const message = notes.filter(Boolean).join(' ');
    if (message) offerUndo({ message, routes: [routeTo('theme', made.theme.id)] });
  }

  const more: Action[] = [
    [PRINTER, paper.action, ifPlayable(() => goTo(routeTo('worksheets', id)))],
    [DOWNLOAD, text.export, () => setDialog('export')],
    [
      PIN,
      pinned ? text.unpin : text.pin,
      () => editTheme(id, { type: 'details', details: { pinned: !pinned } }),
    ],
    [FOLDER, text.moveToFolder, () => setDialog('move')],
    [
      COPY,
      text.duplicate,
      () =>
        keepAndEdit({
          ...copyAs(theme, freshId()),
          name: text.copyOf(name),
          folder,
          presets: theme.presets,
        }),
    ],
    [SWAP, text.reverse, reverse],

    [BIN, text.remove, remove],
  ];

  return (
    <div className="actions">
      <div className="play-as">
        <Button primary icon={PLAY_ICON} onClick={ifPlayable(() => play(id))}>
          <span>{text.play}</span>
        </Button>
        <Select
          label={sharing.play}
          options={PLAYS.map((each) => [each, sharing.plays[each]] as const)}
          value={theme.presets.play ?? 'guess'}
          onChange={(chosen) => setPresets(withPresets(theme.presets, { play: chosen }))}
        />
      </div>
      <Button icon={CARDS} onClick={ifPlayable(() => practise(id))}>
        <span>{text.practise}</span>
      </Button>
      <Button icon={CODE} onClick={ifPlayable(() => setDialog('share'))}>
        <span>{text.share}</span>
      </Button>
      <ActionMenu title={name} actions={more} />
      {dialog === 'share' && <ShareDialog theme={theme} onPresets={setPresets} onClose={close} />}
      {dialog === 'export' && <ExportDialog theme={{ ...theme, name }} onClose={close} />}
      {dialog === 'move' && (
        <FolderDialog
          title={text.moveToFolder}
          label={text.newFolder}
          submit={text.move}
          offered={[
            ...foldersOf([...(useOwnThemes.getState()?.entries.values() ?? [])]),
            '',
          ].filter((each) => each !== folder)}
          onName={move}
          onClose={close}
        />
      )}
      {(dialog === 'nothingToPlay' || dialog === 'nothingToReverse') && (
        <Dialog title={name} onClose={close}>
          <p>{text[dialog]}</p>
        </Dialog>
      )}
    </div>
  );
}
