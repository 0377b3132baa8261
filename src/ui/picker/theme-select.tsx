import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { builtInLanguage } from '../../languages/index.ts';
import { folderId, folderIn, foldersOf } from '../../rules/words/folders.ts';
import { folderTheme } from '../../stores/library/folder-theme.ts';
import { forLittleOnes } from '../../stores/library/library.ts';
import { builtIn } from '../../stores/library/listing.ts';
import { useOwnThemes } from '../../stores/library/own-themes.ts';
import { copyOf, playable } from '../../stores/library/packs.ts';
import { useSettings } from '../../stores/settings.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { useLoaded } from '../frame/loaded.ts';
import { Icon } from '../icons/Icon.tsx';
import { DOWN } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { Button } from '../widgets/Button.tsx';
import { Picker } from './Picker.tsx';
import { useOfferedThemes } from './built-in.ts';
import { useOwnThemeList } from './own-themes.ts';
import { OwnThemesError } from './OwnThemesError.tsx';

interface Selected {
  id: string | undefined;
  /** A folder is one theme. The last one stays while the next loads. */
  theme: Theme | undefined;
  select: ReactNode;
}

/** A button that opens the theme picker for a tool. Without `wanted` it is on the player's latest theme. */
export function useThemeSelect(
  wanted: string | undefined,
  onChange: (id: string) => void,
  little = false,
): Selected {
  const {
    classroom,
    play: { chooseTheme },
  } = useText();
  const wordLanguage = useSettings((settings) => settings.wordLanguage);
  const [language, setLanguage] = useState(builtIn(wanted)?.language ?? wordLanguage);
  const [picking, setPicking] = useState(false);
  const listed = useOfferedThemes(wanted);
  const list = useOwnThemeList();
  const entries = useOwnThemes((read) => read?.entries);
  const own = (list?.themes ?? [])
    .filter(playable)
    .sort((a, b) => +b.pinned - +a.pinned || b.changed - a.changed);
  const ids = [
    ...own.map((each) => each.id),
    builtInLanguage(wordLanguage).opener,
    ...foldersOf(own).map(folderId),
    ...listed.flatMap((each) => [each.id, ...(each.topics ?? []).map(({ topicId }) => topicId)]),
  ];
  const id = list ? (ids.find((each) => each === wanted) ?? ids[0]) : undefined;

  const ownTheme = useMemo(() => {
    const folder = folderIn(id);
    const within = [...(entries?.values() ?? [])].filter(
      (each) => folder && each.folder === folder && playable(each),
    );
    return folder ? folderTheme(folder, within) : entries?.get(id ?? '');
  }, [id, entries]);
  const loaded = useLoaded(
    useCallback(async () => {
      const listing = builtIn(id);
      return listing && copyOf(little ? forLittleOnes(listing) : listing, id ?? '');
    }, [id, little]),
  );
  const [theme, setTheme] = useState<Theme>();
  const now = ownTheme ?? loaded;
  if (now && now !== theme) setTheme(now);

  const select = (
    <>
      <OwnThemesError />
      <div className="field">
        <span aria-hidden="true">{classroom.theme}</span>
        <Button className="theme-button" aria-haspopup="dialog" onClick={() => setPicking(true)}>
          <span className="unseen">{chooseTheme}: </span>
          <bdi className="name">{theme?.name}</bdi>
          <Icon path={DOWN} />
        </Button>
      </div>

      {picking && (
        <Picker
          choice={{ theme: id ?? null, language, level: 'any' }}
          onChange={(change) => {
            if (change.language) setLanguage(change.language);
            if (change.theme) onChange(change.theme);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
  return { id, theme, select };
}
