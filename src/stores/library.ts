import { loadCards, summaries } from 'virtual:built-in-themes';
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

/** The one theme that the player chose; nothing for "all themes" or a theme that is gone. */
export function chosenTheme({ theme }: Pick<Settings, 'theme'>): Listing | undefined {
  return BUILT_IN.find(({ id }) => id === theme);
}
