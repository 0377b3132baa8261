import { useEffect } from 'react';
import type { OwnTheme } from '../../rules/editing.ts';
import { useOwnThemes } from '../../stores/library.ts';
import { openOwnThemes } from '../../stores/own-themes.ts';

/** The player's own themes by name; null while they load. */
export function useOwn(): OwnTheme[] | null {
  const themes = useOwnThemes();
  useEffect(() => void openOwnThemes(), []);
  return (
    themes &&
    [...themes.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
  );
}
