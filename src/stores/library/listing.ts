import { loadCards, loadIndex } from 'virtual:built-in-themes';
import { create } from 'zustand';
import { baseLanguage, builtInLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { downloaded } from '../../platform/network.ts';
import { hashOf } from '../../rules/hash.ts';
import {
  countDifficulties,
  type DifficultyCounts,
  type Rated,
} from '../../rules/words/difficulty.ts';
import type { Card, Summary } from '../../rules/words/theme.ts';
import { readTraits, type Traits } from '../../rules/words/traits.ts';

/** A theme that can be played: what is known of it, and how to get its words. */
export interface Listing extends Summary {
  /** Only for a built-in theme: those of each of its words. */
  traits?: Traits[];
  /** Only for a whole built-in theme. Each is that theme with fewer words and another name. */
  topics?: Topic[];
  /** Only a built-in theme knows which country's words it has. */
  variety?: string;
  load: () => Promise<Card[]>;
  /**
   * For a player's long theme, this and `countDifficulties` use a sample, since the computer must play a
   * word to rate it.
   */
  loadRated: () => Promise<Rated<Card>[]>;
  countDifficulties: () => Promise<DifficultyCounts>;
}

export interface Topic extends Listing {
  /** Stands for it wherever a theme's id can be chosen. */
  topicId: string;
}

/** A built-in theme with only some of its words. Any other theme stays whole, since its author chose the words. */
export function narrowed(
  theme: Listing,
  wanted: (traits: Traits, place: number) => boolean,
): Listing {
  if (!theme.traits) return theme;
  const kept = theme.traits.map(wanted);
  const some = <T>(all: T[]) => all.filter((_, place) => kept[place]);
  return builtInListing({ ...theme, topics: undefined }, some(theme.traits), async () =>
    some(await theme.load()),
  );
}

function builtInListing(
  summary: Summary & Pick<Listing, 'topics'>,
  traits: Traits[],
  load: Listing['load'],
): Listing {
  return {
    ...summary,
    size: traits.length,
    traits,
    variety: builtInLanguage(summary.language).locale,
    load,
    loadRated: async () =>
      (await load()).flatMap((card, at) => (traits[at] ? { ...card, ...traits[at] } : [])),
    countDifficulties: () => Promise.resolve(countDifficulties(traits)),
  };
}

function topicsOf(theme: Listing, sizes: readonly [string, number][]): Topic[] {
  let end = 0;
  return sizes.map(([name, size]) => {
    const [from, to] = [end, (end += size)];
    const listing = builtInListing(theme, theme.traits?.slice(from, to) ?? [], async () =>
      (await theme.load()).slice(from, to),
    );
    return { ...listing, name, topicId: `${theme.id}.${hashOf(name).toString(36)}` };
  });
}

/** The built-in themes of the languages that have been asked for so far. */
export const useBuiltIn = create<Listing[]>(() => []);

/** Takes a language tag, or the id of a built-in theme, which begins with a language tag. */
export async function loadThemesOf(tagOrId: string): Promise<void> {
  const language = baseLanguage(tagOrId);
  if (!WORD_LANGUAGES.includes(language) || themesIn(language).length > 0) return;
  const listings = (await downloaded(loadIndex(language))).map(
    ({ traits, topics, file, ...summary }) => {
      const theme = builtInListing(summary, readTraits(traits), () =>
        downloaded(loadCards(summary.id, file)),
      );
      return { ...theme, topics: topicsOf(theme, topics) };
    },
  );
  if (themesIn(language).length === 0) useBuiltIn.setState((all) => [...all, ...listings], true);
}

/** A built-in theme or topic. A topic that is gone gives its whole theme. */
export function builtIn(id: string | null | undefined): Listing | undefined {
  const theme = useBuiltIn.getState().find((each) => each.id === id?.split('.')[0]);
  return theme?.topics?.find(({ topicId }) => topicId === id) ?? theme;
}

export function themesIn(language: string): Listing[] {
  return useBuiltIn.getState().filter((theme) => theme.language === language);
}

export function mixIn(language: string): Listing[] {
  return themesIn(language).filter((theme) => theme.mix);
}

export async function loadMix(language: string): Promise<Listing[]> {
  await loadThemesOf(language);
  return mixIn(language);
}

export async function findCard(theme: Listing, id: string): Promise<Card | undefined> {
  return (await theme.load()).find((card) => card.id === id);
}
