import { lazy, startTransition, Suspense, useEffect, useState, type ReactNode } from 'react';
import { downloaded } from '../../platform/network.ts';
import type { Game } from '../../rules/round/deal.ts';
import { folderIn } from '../../rules/words/folders.ts';
import { findTheme, SHARED_THEME, themeIn } from '../../stores/library/library.ts';
import { useBuiltIn } from '../../stores/library/listing.ts';
import {
  ownThemeById,
  themesInFolder,
  useOwnThemes,
} from '../../stores/library/own-theme-state.ts';
import { useSettings } from '../../stores/settings.ts';
import { Icon } from '../icons/Icon.tsx';
import { DOWN } from '../icons/icons.ts';
import { usePlayText } from '../locale/text.ts';
import { useChoice } from './chosen.ts';
import type { PickerOptions } from './Picker.tsx';

const Picker = lazy(() => downloaded(import('./Picker.tsx')));

function ownName(id: string): string | undefined {
  const folder = folderIn(id);
  return folder ? themesInFolder(folder)[0]?.folder : ownThemeById(id)?.name;
}

/** Names the chosen theme and opens the picker. The `game` may still be on an earlier choice. */
export function ThemeButton({
  game,
  icon,
  ...picker
}: PickerOptions & { game?: Game | null; icon?: string }): ReactNode {
  const text = usePlayText();
  const [picking, setPicking] = useState(false);
  const { from = SHARED_THEME, underway } = picker;
  const theme = useSettings((settings) => themeIn(settings, from));
  const choice = useChoice(from);
  const waiting =
    game && (underway || game.round.tried.length > 0) && game.source.choice !== choice;
  // Until the player's themes are read, there is no telling whether this one is gone.
  const own = useOwnThemes(
    (themes) => ownName(theme ?? '') ?? (themes?.complete ? undefined : '…'),
  );
  const listed = useBuiltIn((all) => all.find(({ id }) => id === theme)?.name);
  const name = (theme === null ? undefined : (listed ?? own)) ?? text.allThemes;

  useEffect(() => {
    if (theme !== null) findTheme(theme).catch(() => {});
  }, [theme]);

  return (
    <>
      <button
        className="button theme-button"
        aria-haspopup="dialog"
        onClick={() => startTransition(() => setPicking(true))}
      >
        <span className="unseen">{text.chooseTheme}: </span>
        {icon && <Icon path={icon} />}
        <bdi className={icon ? 'unseen' : 'name'}>{waiting ? text.nextTheme(name) : name}</bdi>
        <Icon path={DOWN} />
      </button>
      <Suspense>{picking && <Picker {...picker} onClose={() => setPicking(false)} />}</Suspense>
    </>
  );
}
