import { useState, type ReactNode } from 'react';
import {
  fileNameFor,
  writeThemeCsv,
  writeThemeFile,
  writeThemeText,
} from '../../formats/export.ts';
import { saveFile } from '../../platform/files.ts';
import { freshId } from '../../platform/id.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { useRoundWaiting } from '../../stores/app.ts';
import { keepTheme } from '../../stores/library/own-themes.ts';
import { playable } from '../../stores/library/packs.ts';
import { changeSettings } from '../../stores/settings.ts';
import { goTo } from '../frame/route.ts';
import { Icon } from '../icons/Icon.tsx';
import { BIN, CODE, COPY, DOWNLOAD, MORE, PLAY_ICON } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { ShareTheme } from './ShareTheme.tsx';

const EXPORTS = [
  ['json', 'application/json', writeThemeFile],
  // Excel goes by the system's language, not the game's.
  ['csv', 'text/csv', (theme: Theme) => writeThemeCsv(theme, navigator.language)],
  ['txt', 'text/plain', writeThemeText],
] as const;

export async function keepAndEdit(theme: Theme): Promise<void> {
  await keepTheme(theme);
  goTo(`themes/${theme.id}`);
}

/** What can be done with a theme, in the list and in the editor alike. */
export function Actions({
  theme,
  onDelete,
}: {
  theme: Theme;
  onDelete: (theme: Theme) => void;
}): ReactNode {
  const text = useText().themes;
  const underway = useRoundWaiting();
  const [dialog, setDialog] = useState<'share' | 'more' | 'unplayable'>();
  const name = theme.name || text.untitled;
  const close = () => setDialog(undefined);
  const ifPlayable = (action: () => void) => () =>
    playable(theme) ? action() : setDialog('unplayable');

  function play(): void {
    // A Classic round with guesses has to wait for its end, and this should not wait for that.
    if (!underway) changeSettings({ theme: theme.id });
    goTo(underway ? `themes/${theme.id}/play` : '');
  }

  function item(icon: string, label: string, action: () => unknown): ReactNode {
    const choose = () => {
      close();
      action();
    };
    return (
      <button key={label} className={icon === BIN ? 'button danger' : 'button'} onClick={choose}>
        <Icon path={icon} />
        {label}
      </button>
    );
  }

  return (
    <div className="actions">
      <button className="button primary" onClick={ifPlayable(play)}>
        <Icon path={PLAY_ICON} />
        {text.play}
      </button>
      <button className="button" onClick={ifPlayable(() => setDialog('share'))}>
        <Icon path={CODE} />
        {text.share}
      </button>
      <button
        className="button"
        aria-label={text.more}
        title={text.more}
        onClick={() => setDialog('more')}
      >
        <Icon path={MORE} />
      </button>
      {dialog === 'share' && <ShareTheme theme={{ ...theme, name }} onClose={close} />}
      {dialog === 'unplayable' && (
        <Dialog title={name} onClose={close}>
          <p>{text.nothingToPlay}</p>
        </Dialog>
      )}
      {dialog === 'more' && (
        <Dialog title={name} onClose={close}>
          <div className="stack more">
            {item(COPY, text.duplicate, () =>
              keepAndEdit({ ...theme, id: freshId(), name: text.copyOf(name) }),
            )}
            {EXPORTS.map(([ending, type, write]) =>
              item(DOWNLOAD, text.exportAs[ending], () =>
                saveFile(fileNameFor(name, ending), write(theme), type),
              ),
            )}
            {item(BIN, text.remove, () => onDelete(theme))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
