import { copyAs } from '../../rules/words/editing.ts';
import { countDifficulties } from '../../rules/words/difficulty.ts';
import { packOf, summaryOf, type Pack, type Theme } from '../../rules/words/theme.ts';
import { ratedCards } from './computer.ts';
import type { Listing } from './listing.ts';

const packs = new WeakMap<Theme, Pack>();

export function packFor(theme: Theme): Pack {
  const pack = packs.get(theme) ?? packOf(theme);
  packs.set(theme, pack);
  return pack;
}

export function playable(theme: Theme): boolean {
  return packFor(theme).cards.length > 0;
}

export function listingOf(theme: Theme): Listing {
  const pack = packFor(theme);
  const loadRated = () => ratedCards(pack);
  return {
    ...summaryOf(pack),
    load: () => Promise.resolve(pack.cards),
    loadRated,
    countDifficulties: async () => countDifficulties(await loadRated(), pack.cards.length),
  };
}

/** A built-in theme's words, as a new theme with the given id. */
export async function copyOf(listing: Listing, id: string): Promise<Theme> {
  return copyAs({ ...listing, words: await listing.load() }, id);
}
