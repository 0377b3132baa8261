import { choiceIn, SHARED_THEME, type ThemeSetting } from '../../stores/library/library.ts';
import { useSettings } from '../../stores/settings.ts';

/** The name of the present choice of theme, language and level. */
export function useChoice(from: ThemeSetting = SHARED_THEME): string {
  return useSettings((settings) => choiceIn(settings, from).name);
}
