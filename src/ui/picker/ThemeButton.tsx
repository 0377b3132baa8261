import { type ReactNode, useEffect, useState } from 'react';
import type { Chooser } from '../../formats/saves/settings.ts';
import type { Showing } from '../../rules/game/mode.ts';
import { folderIn } from '../../rules/words/folders.ts';
import { choiceOf, findTheme } from '../../stores/library/library.ts';
import { builtIn, useBuiltIn } from '../../stores/library/listing.ts';
import { ownThemeById, themesInFolder, useOwnThemes } from '../../stores/library/own-themes.ts';
import { choose, useChoice } from '../../stores/settings.ts';
import { Icon } from '../icons/Icon.tsx';
import { DOWN } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { Button } from '../widgets/Button.tsx';
import { Picker, type PickerOptions } from './Picker.tsx';

function ownName(id: string): string | undefined {
  const folder = folderIn(id);
  return folder ? themesInFolder(folder)[0]?.folder : ownThemeById(id)?.name;
}

/** Names the chosen theme and opens the picker. The `game` may still be on an earlier choice. */
export function ThemeButton({
  game,
  icon,
  kept,
  ...picker
}: PickerOptions & {
  chooser: Chooser;
  game?: Showing | null;
  icon?: string;
  /** Whether the game keeps its words for now, whatever is chosen. */
  kept?: boolean;
}): ReactNode {
  const text = useText().play;
  const [picking, setPicking] = useState(false);
  const choice = useChoice(picker.chooser);
  const { theme } = choice;
  const begun = kept || picker.underway || Boolean(game?.round?.tried.length);
  const waiting = game && begun && game.source.choice !== choiceOf(choice).name;
  // Until the player's themes are read, there is no telling whether this one is gone.
  const own = useOwnThemes(
    (themes) => ownName(theme ?? '') ?? (themes?.complete ? undefined : '…'),
  );
  const listed = useBuiltIn(() => builtIn(theme)?.name);
  const name = (theme === null ? undefined : (listed ?? own)) ?? text.allThemes;

  useEffect(() => {
    if (theme !== null) findTheme(theme).catch(() => {});
  }, [theme]);

  return (
    <>
      <Button className="theme-button" aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <span className="unseen">{text.chooseTheme}: </span>
        {icon && <Icon path={icon} />}
        <bdi className={icon ? 'unseen' : 'name'}>{waiting ? text.nextTheme(name) : name}</bdi>
        <Icon path={DOWN} />
      </Button>

      {picking && (
        <Picker
          {...picker}
          choice={choice}
          onChange={(change) => choose(picker.chooser, change)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
