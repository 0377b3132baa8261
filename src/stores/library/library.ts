import { THEME_SETTINGS, type Settings } from '../../formats/saves/settings.ts';
import { downloaded } from '../../platform/network.ts';
import { choiceName, type Game } from '../../rules/round/deal.ts';
import { sameContent } from '../../rules/words/entry.ts';
import { builtIn, findCard, mixIn, type Listing } from './listing.ts';

/** Nothing for a theme that is gone or has no word to play. */
export async function findTheme(id: string): Promise<Listing | undefined> {
  return builtIn(id) ?? (await downloaded(import('./own-themes.ts'))).findOwnTheme(id);
}

/** What to deal from. `name` changes whenever the rest does. */
export interface ThemeChoice {
  name: string;
  level: Settings['level'];
  themes: () => Promise<Listing[]>;
}

export function choiceOf({
  theme,
  wordLanguage,
  level,
}: Pick<Settings, 'theme' | 'wordLanguage' | 'level'>): ThemeChoice {
  async function themes(): Promise<Listing[]> {
    const one = theme === null ? undefined : await findTheme(theme);
    return one ? [one] : mixIn(wordLanguage);
  }
  return { name: choiceName(theme, wordLanguage, level), level, themes };
}

/** Where a game's choice of theme is saved, and the built-in theme that it has until there is one. */
export interface ThemeSetting {
  setting: (typeof THEME_SETTINGS)[number];
  preset?: string;
}

export const SHARED_THEME: ThemeSetting = { setting: 'theme' };

export function themeIn(settings: Settings, { setting, preset }: ThemeSetting): string | null {
  return settings[setting] === undefined ? (preset ?? null) : settings[setting];
}

export function choiceIn(settings: Settings, from: ThemeSetting): ThemeChoice {
  return choiceOf({ ...settings, theme: themeIn(settings, from) });
}

/** Whether the player has changed or deleted the word since it was dealt from their own theme. */
export async function wasEdited(
  { round, source }: Game,
  themes: () => Promise<(Listing | undefined)[]>,
): Promise<boolean> {
  if (builtIn(source.theme)) return false;
  // A theme that cannot be read just now has not changed.
  const theme = (await themes().catch(() => [])).find((each) => each?.id === source.theme);
  if (!theme) return false;
  const card = await findCard(theme, source.wordId);
  return !card || !sameContent(card, round.puzzle);
}
