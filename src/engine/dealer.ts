import { builtInLanguage } from '../languages/index.ts';
import { freshSeed } from '../platform/seed.ts';
import { isUnderway, type Showing } from '../rules/game/mode.ts';
import { pick } from '../rules/random.ts';
import { puzzleOf, type Deal } from '../rules/round/deal.ts';
import { untouched } from '../rules/round/round.ts';
import { draw, NO_PROGRESS } from '../rules/words/deck.ts';
import type { Presets } from '../rules/words/editing.ts';
import type { WordRef } from '../rules/words/entry.ts';
import { countOf, difficultiesFor } from '../rules/words/difficulty.ts';
import type { Card } from '../rules/words/theme.ts';
import { wasEdited, type ThemeChoice } from '../stores/library/library.ts';
import { builtIn, type Listing } from '../stores/library/listing.ts';
import { markDealt, progressByTheme, readProgress } from '../stores/history/progress.ts';

/** The cards of a theme that are of the wanted difficulty. */
interface Pile {
  theme: Listing;
  count: number;
  load: () => Promise<Card[]>;
}

/** A built-in theme may have been narrowed to some of its words. */
const whole = (theme: Listing): Listing => builtIn(theme.id) ?? theme;

async function pilesOf(themes: Listing[], wanted: ThemeChoice['level']): Promise<Pile[]> {
  if (wanted === 'any')
    return themes.map((theme) => ({ theme, count: theme.size, load: theme.load }));
  const counts = await Promise.all(themes.map((theme) => theme.countDifficulties()));
  const levels = difficultiesFor(counts, wanted);
  return themes.map((theme, index) => ({
    theme,
    count: countOf(counts.slice(index, index + 1), levels),
    load: async () => (await theme.loadRated()).filter((card) => levels.includes(card.difficulty)),
  }));
}

/** A pile is loaded only when its turn comes, so that the first word waits for one theme alone. */
async function pilesFor({ themes, level, only, prefer }: ThemeChoice): Promise<Pile[]> {
  const piles = (await pilesOf(await themes(), level)).filter(({ count }) => count > 0);
  return piles.map((pile) => ({
    ...pile,
    async load() {
      const [cards, all] = await Promise.all([pile.load(), whole(pile.theme).load()]);
      return cards.filter(
        (card) =>
          (only?.({ theme: pile.theme.id, wordId: card.id }) ?? true) &&
          (prefer?.(card, all) ?? true),
      );
    },
  }));
}

export async function hasWord(choice: ThemeChoice): Promise<boolean> {
  for (const { load } of await pilesFor(choice)) if ((await load()).length > 0) return true;
  return false;
}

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
    count *
    Math.max(1 - (progress.get(theme.id)?.dealt.length ?? 0) / (whole(theme).size || 1), 0.001);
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
  if (!taken && choice.prefer) return dealWord({ ...choice, prefer: undefined }, last, terms);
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
    among: await whole(theme).load(),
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
