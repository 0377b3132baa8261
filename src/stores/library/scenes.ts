import { useEffect } from 'react';
import { DEFAULT_SCENE, type Scene } from '../../rules/words/scenes.ts';
import { builtIn, loadThemesOf, useBuiltIn } from './listing.ts';
import { useOwnThemes } from './own-themes.ts';

/** The scene of a built-in theme or of one of the player's. */
export function useScene(theme = ''): Scene {
  const own = useOwnThemes((themes) => themes?.entries.get(theme)?.scene);
  const listed = useBuiltIn(() => builtIn(theme)?.scene);
  // A saved round may be in a language that nothing else has asked for.
  useEffect(() => void loadThemesOf(theme).catch(() => {}), [theme]);
  return listed ?? own ?? DEFAULT_SCENE;
}
