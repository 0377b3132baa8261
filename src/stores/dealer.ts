import { freshSeed } from '../platform/seed.ts';
import { deal, shuffle } from '../rules/deck.ts';
import { puzzleOf, type Deal, type Source } from '../rules/hangman/deal.ts';
import { countOf, LEVELS, levelsFor, type Level } from '../rules/levels.ts';
import { pick } from '../rules/random.ts';
import { OPENERS } from '../rules/openers.ts';
import type { Card } from '../rules/theme.ts';
import { builtIn, findCard, type Choice, type Listing } from './library.ts';
import { changeProgress, readProgress } from './progress.ts';
import type { Game } from './table.ts';

async function cardsAt(theme: Listing, levels: Level[]): Promise<Card[]> {
  return (await theme.load()).filter((card) => levels.includes(card.level));
}

/** Tries theme after theme, so that mostly only one has to be loaded. */
async function take(
  themes: Listing[],
  levels: Level[],
  last: Source | undefined,
): Promise<[Listing, Card] | undefined> {
  const progress = await readProgress();
  // An estimate of the cards left, never quite nil, since only the loaded theme can say for sure.
  const weigh = ({ id, counts }: Listing) => {
    const used = (progress.get(id)?.dealt.length ?? 0) / (countOf([counts], LEVELS) || 1);
    return countOf([counts], levels) * Math.max(1 - used, 0.001);
  };
  for (let left = themes; ;) {
    const opener =
      progress.size > 0 ? undefined : left.find(({ id }) => Object.values(OPENERS).includes(id));
    const [theme] = opener ? [opener] : pick(freshSeed(), left, weigh);
    if (!theme) return undefined;
    const cards = await cardsAt(theme, levels);
    const avoid = last?.theme === theme.id ? last.word : undefined;
    let card: Card | undefined;
    await changeProgress(theme.id, (before) => {
      const [dealt, after] = deal(before, cards, freshSeed(), avoid);
      card = dealt;
      return after;
    });
    if (card) return [theme, card];
    left = left.filter((other) => other !== theme);
  }
}

/** Deals a word that has not come up since the chosen themes were last used up. */
export async function dealWord(choice: Choice, last?: Source): Promise<Deal> {
  const themes = await choice.themes();
  const counts = themes.map((theme) => theme.counts);
  const levels = levelsFor(counts, choice.level);
  let taken = await take(themes, levels, last);
  if (!taken) {
    for (const theme of themes) {
      const cards = await cardsAt(theme, levels);
      await changeProgress(theme.id, (progress) => shuffle(progress, cards));
    }
    taken = await take(themes, levels, last);
  }
  if (!taken) throw new Error('The chosen themes have no word that can be played.');
  const [theme, card] = taken;
  return {
    puzzle: puzzleOf(card, theme, themes),
    source: { theme: theme.id, name: theme.name, word: card.id, choice: choice.name },
    random: freshSeed(),
  };
}

/** Whether the player has changed or deleted the word since it was dealt from their own theme. */
export async function wasEdited({ round, source }: Game, choice: Choice): Promise<boolean> {
  if (builtIn(source.theme)) return false;
  const theme = (await choice.themes()).find(({ id }) => id === source.theme);
  if (!theme) return false;
  const card = await findCard(theme, source.word);
  return card?.word !== round.puzzle.word || card.hint !== round.puzzle.hint;
}
