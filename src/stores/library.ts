import { loadCards, summaries } from 'virtual:built-in-themes';
import { create } from 'zustand';
import type { OwnTheme } from '../rules/editing.ts';
import type { Card, Summary } from '../rules/theme.ts';
import type { Settings } from './settings.ts';

/** A theme that can be played: what is known of it, and how to get its words. */
export interface Listing extends Summary {
  load: () => Promise<Card[]>;
}

export const BUILT_IN: Listing[] = summaries.map((summary) => ({
  ...summary,
  load: () => loadCards(summary.id),
}));

export function themesIn(language: string): Listing[] {
  return BUILT_IN.filter((theme) => theme.language === language);
}

export function mixIn(language: string): Listing[] {
  return themesIn(language).filter((theme) => theme.mix);
}

/** The player's own themes by id; null until something asks for them. */
export const useOwnThemes = create<ReadonlyMap<string, OwnTheme> | null>(() => null);

/** Nothing for a theme that is gone or has no word to play. */
export async function findTheme(id: string): Promise<Listing | undefined> {
  return builtIn(id) ?? (await import('./own-themes.ts')).findOwn(id);
}

export async function findCard(theme: Listing, id: string): Promise<Card | undefined> {
  return (await theme.load()).find((card) => card.id === id);
}

export function builtIn(id: string | null): Listing | undefined {
  return BUILT_IN.find((theme) => theme.id === id);
}

/** What to deal from. `name` changes whenever the rest does. */
export interface Choice {
  name: string;
  level: Settings['level'];
  themes: () => Promise<Listing[]>;
}

export function choiceOf({
  theme,
  wordLanguage,
  level,
}: Pick<Settings, 'theme' | 'wordLanguage' | 'level'>): Choice {
  async function themes(): Promise<Listing[]> {
    const one = theme === null ? undefined : await findTheme(theme);
    return one ? [one] : mixIn(wordLanguage);
  }
  return { name: `${theme ?? wordLanguage} ${level}`, level, themes };
}
