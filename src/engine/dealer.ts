import { builtInLanguage } from '../languages/index.ts';
import { freshSeed } from '../platform/seed.ts';
import { isUnderway, type Showing } from '../rules/game/mode.ts';
import { pick } from '../rules/random.ts';
import { puzzleOf, type Deal } from '../rules/round/deal.ts';
import { untouched } from '../rules/round/round.ts';
import { wordsInBand } from '../rules/words/climb.ts';
import { draw, NO_PROGRESS } from '../rules/words/deck.ts';
import type { Presets } from '../rules/words/editing.ts';
import type { WordRef } from '../rules/words/entry.ts';
import { countOf, levelsFor } from '../rules/words/levels.ts';
import type { Card } from '../rules/words/theme.ts';
import { wasEdited, type ThemeChoice } from '../stores/library/library.ts';
import type { Listing } from '../stores/library/listing.ts';
import { markDealt, progressByTheme, readProgress } from '../stores/history/progress.ts';

/** The cards of a theme that are of the wanted difficulty. */
interface Pile {
  theme: Listing;
  count: number;
  load: () => Promise<Card[]>;
}

async function pilesOf(themes: Listing[], wanted: ThemeChoice['level']): Promise<Pile[]> {
  if (wanted === 'any')
    return themes.map((theme) => ({ theme, count: theme.size, load: theme.load }));
  const counts = await Promise.all(themes.map((theme) => theme.countLevels()));
  const levels = levelsFor(counts, wanted);
  return themes.map((theme, index) => ({
    theme,
    count: countOf(counts.slice(index, index + 1), levels),
    load: async () => (await theme.loadRated()).filter((card) => levels.includes(card.level)),
  }));
}

/** Keeps only the wanted cards in each pile, and drops the piles that end up empty. */
async function narrowed(piles: Pile[], wanted: (word: WordRef) => boolean): Promise<Pile[]> {
  const loading = piles.map(async ({ theme, load }): Promise<Pile> => {
    const cards = (await load()).filter(({ id }) => wanted({ theme: theme.id, wordId: id }));
    return { theme, count: cards.length, load: () => Promise.resolve(cards) };
  });
  return (await Promise.all(loading)).filter(({ count }) => count > 0);
}

function pilesInBand(themes: Listing[], wins: number): Pile[] {
  const band = wordsInBand(
    themes.map(({ id, pars = [], familiar = '' }) => ({ id, pars, familiar })),
    wins,
  );
  return themes.flatMap((theme) => {
    const places = band.get(theme.id);
    const load = async () => (await theme.load()).filter((_, place) => places?.has(place));
    return places ? { theme, count: places.size, load } : [];
  });
}

async function pilesFor({ themes, level, wins, only }: ThemeChoice): Promise<Pile[]> {
  const all =
    wins === undefined ? await pilesOf(await themes(), level) : pilesInBand(await themes(), wins);
  return only ? narrowed(all, only) : all;
}

export const hasWord = async (choice: ThemeChoice): Promise<boolean> =>
  (await pilesFor(choice)).length > 0;

const isOpener = ({ theme }: Pile): boolean => builtInLanguage(theme.language).opener === theme.id;

/** Tries theme after theme, so that mostly only one has to be loaded. */
async function take(
  piles: Pile[],
  last: WordRef | undefined,
): Promise<[Listing, Card] | undefined> {
  // If the deck cannot be read, a word may come again. That is better than no word.
  const { entries: progress } = await readProgress();
  // An estimate of the cards left. It is never zero, since the theme must be loaded to know for
  // sure.
  const weigh = ({ theme, count }: Pile) =>
    count * Math.max(1 - (progress.get(theme.id)?.dealt.length ?? 0) / (theme.size || 1), 0.001);
  for (let left = piles; ;) {
    const opener = progress.size > 0 ? undefined : left.find(isOpener);
    const [pile] = opener ? [opener] : pick(freshSeed(), left, weigh);
    if (!pile) return undefined;
    const { theme, load } = pile;
    const avoid = last?.theme === theme.id ? last.wordId : undefined;
    const card = draw(progress.get(theme.id) ?? NO_PROGRESS, await load(), freshSeed(), avoid);
    if (card) return [theme, card];
    left = left.filter((other) => other !== pile);
  }
}

/** Deals a word that has not come up since the chosen themes were last used up. */
export async function dealWord(
  choice: ThemeChoice,
  last?: WordRef,
  terms: Presets = {},
): Promise<Deal> {
  const [themes, piles] = [await choice.themes(), await pilesFor(choice)];
  let taken = await take(piles, last);
  if (!taken) {
    for (const { theme, load } of piles) {
      await progressByTheme.change(theme.id, {
        type: 'shuffle',
        ids: (await load()).map(({ id }) => id),
      });
    }
    taken = await take(piles, last);
  }
  if (!taken) throw new Error('The chosen themes have no word that can be played.');
  const [theme, card] = taken;
  const source = { theme: theme.id, name: theme.name, wordId: card.id, choice: choice.name };
  markDealt(source);
  // A folder may hold several languages, whose keys do not belong on one keyboard.
  const mix = themes.filter(({ language }) => language === theme.language);
  return {
    puzzle: puzzleOf(card, theme, mix),
    source,
    random: freshSeed(),
    among: await theme.load(),
    terms,
  };
}

/**
 * Whether the word must be replaced: another theme was chosen while no guesses would be lost, or
 * the word was edited before its first guess.
 */
export async function isOutdated(
  game: Showing,
  choice: ThemeChoice,
  atStake = isUnderway(game),
): Promise<boolean> {
  if (game.source.choice !== choice.name && !atStake) return true;
  return game.round !== null && untouched(game.round) && wasEdited(game, choice.themes);
}
