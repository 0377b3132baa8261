import { loadCards, summaries } from 'virtual:built-in-themes';
import { downloaded } from '../../platform/network.ts';
import type { Card, Summary } from '../../rules/words/theme.ts';

/** A theme that can be played: what is known of it, and how to get its words. */
export interface Listing extends Summary {
  load: () => Promise<Card[]>;
}

export const BUILT_IN: Listing[] = summaries.map((summary) => ({
  ...summary,
  load: () => downloaded(loadCards(summary.id)),
}));

export function builtIn(id: string | null | undefined): Listing | undefined {
  return BUILT_IN.find((theme) => theme.id === id);
}

export function themesIn(language: string): Listing[] {
  return BUILT_IN.filter((theme) => theme.language === language);
}

export function mixIn(language: string): Listing[] {
  return themesIn(language).filter((theme) => theme.mix);
}

export async function findCard(theme: Listing, id: string): Promise<Card | undefined> {
  return (await theme.load()).find((card) => card.id === id);
}
