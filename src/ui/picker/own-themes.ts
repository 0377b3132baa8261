import { useEffect } from 'react';
import { byName } from '../../rules/records.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { ownThemes, useOwnThemes } from '../../stores/library/own-themes.ts';

/** The player's own themes by name; null while they load. Unless `complete`, some may be missing. */
export function useOwnThemeList(): { themes: OwnTheme[]; complete: boolean } | null {
  const own = useOwnThemes();
  useEffect(() => void ownThemes.open(), []);

  return own && { themes: [...own.entries.values()].sort(byName), complete: own.complete };
}
