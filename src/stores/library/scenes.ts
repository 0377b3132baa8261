import { DEFAULT_SCENE, type Scene } from '../../rules/words/scenes.ts';
import { builtIn } from './listing.ts';
import { useOwnThemes } from './own-theme-state.ts';

/** The scene of a built-in theme or of one of the player's. */
export function useScene(theme = ''): Scene {
  const own = useOwnThemes((themes) => themes?.entries.get(theme)?.scene);
  return builtIn(theme)?.scene ?? own ?? DEFAULT_SCENE;
}
