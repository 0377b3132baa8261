import { choiceOf } from '../../stores/library.ts';
import { useSettings } from '../../stores/settings.ts';

export type ThemeSetting = 'theme' | 'hangManTheme';

/** The name of the present choice of theme, language and level. */
export function useChoice(setting: ThemeSetting = 'theme'): string {
  return useSettings((settings) => choiceOf({ ...settings, theme: settings[setting] }).name);
}
