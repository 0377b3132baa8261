import { loadCards, summaries } from 'virtual:built-in-themes';
import { downloaded } from '../../platform/network.ts';
import type { LevelCounts, Rated } from '../../rules/words/levels.ts';
import type { Card, Summary } from '../../rules/words/theme.ts';

/** A theme that can be played: what is known of it, and how to get its words. */
export interface Listing extends Summary {
  load: () => Promise<Card[]>;
  /** For a long theme of the player's these two go by a sample, since each word has to be played. */
  loadRated: () => Promise<Rated<Card>[]>;
  countLevels: () => Promise<LevelCounts>;
}

export const BUILT_IN: Listing[] = summaries.map(({ counts, ...summary }) => {
  const load = () => downloaded(loadCards(summary.id));
  return { ...summary, load, loadRated: load, countLevels: () => Promise.resolve(counts) };
});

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
