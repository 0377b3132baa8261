import { THEME_SETTINGS, type Settings } from '../../formats/saves/settings.ts';
import { downloaded } from '../../platform/network.ts';
import { choiceName, type Game } from '../../rules/round/deal.ts';
import { sameContent, type WordRef } from '../../rules/words/entry.ts';
import { builtIn, findCard, loadMix, loadThemesOf, type Listing } from './listing.ts';

/** One theme, or all of a folder. Those that are gone or have no word to play are left out. */
export async function findThemes(id: string): Promise<Listing[]> {
  await loadThemesOf(id);
  const known = builtIn(id);
  return known ? [known] : (await downloaded(import('./own-themes.ts'))).findOwnThemes(id);
}

export async function findTheme(id: string): Promise<Listing | undefined> {
  return (await findThemes(id))[0];
}

/** What to deal from. `name` changes whenever the rest does. */
export interface ThemeChoice {
  name: string;
  level: Settings['level'];
  themes: () => Promise<Listing[]>;
  /** Narrows it down to some words, unless that would leave none. */
  only?: (word: WordRef) => boolean;
}

export function choiceOf({
  theme,
  wordLanguage,
  level,
}: Pick<Settings, 'theme' | 'wordLanguage' | 'level'>): ThemeChoice {
  async function themes(): Promise<Listing[]> {
    const chosen = theme === null ? [] : await findThemes(theme);
    return chosen.length > 0 ? chosen : loadMix(wordLanguage);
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
  // A theme that cannot be read just now has not changed.
  const theme = (await themes().catch(() => [])).find((each) => each?.id === source.theme);
  if (!theme || builtIn(theme.id)) return false;
  const card = await findCard(theme, source.wordId);
  return !card || !sameContent(card, round.puzzle);
}
