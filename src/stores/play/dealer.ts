import { builtInLanguage } from '../../languages/index.ts';
import { freshSeed } from '../../platform/seed.ts';
import { pick } from '../../rules/random.ts';
import { puzzleOf, type Deal } from '../../rules/round/deal.ts';
import { draw, NO_PROGRESS, shuffle } from '../../rules/words/deck.ts';
import type { WordRef } from '../../rules/words/entry.ts';
import { countOf, LEVELS, levelsFor, type Level } from '../../rules/words/levels.ts';
import type { Card } from '../../rules/words/theme.ts';
import type { ThemeChoice } from '../library/library.ts';
import type { Listing } from '../library/listing.ts';
import { changeProgress, markDealt, readProgress } from './progress.ts';

async function cardsAt(theme: Listing, levels: Level[]): Promise<Card[]> {
  return (await theme.load()).filter((card) => levels.includes(card.level));
}

const isOpener = ({ id, language }: Listing): boolean => builtInLanguage(language).opener === id;

/** Tries theme after theme, so that mostly only one has to be loaded. */
async function take(
  themes: Listing[],
  levels: Level[],
  last: WordRef | undefined,
): Promise<[Listing, Card] | undefined> {
  // If the deck cannot be read, a word may come again. That is better than no word.
  const { entries: progress } = await readProgress();
  // An estimate of the cards left, never quite nil, since only the loaded theme can say for sure.
  const weigh = ({ id, counts }: Listing) => {
    const used = (progress.get(id)?.dealt.length ?? 0) / (countOf([counts], LEVELS) || 1);
    return countOf([counts], levels) * Math.max(1 - used, 0.001);
  };
  for (let left = themes; ;) {
    const opener = progress.size > 0 ? undefined : left.find(isOpener);
    const [theme] = opener ? [opener] : pick(freshSeed(), left, weigh);
    if (!theme) return undefined;
    const avoid = last?.theme === theme.id ? last.wordId : undefined;
    const card = draw(
      progress.get(theme.id) ?? NO_PROGRESS,
      await cardsAt(theme, levels),
      freshSeed(),
      avoid,
    );
    if (card) return [theme, card];
    left = left.filter((other) => other !== theme);
  }
}

/** Deals a word that has not come up since the chosen themes were last used up. */
export async function dealWord(choice: ThemeChoice, last?: WordRef): Promise<Deal> {
  const themes = await choice.themes();
  const counts = themes.map((theme) => theme.counts);
  const levels = levelsFor(counts, choice.level);
  let taken = await take(themes, levels, last);
  if (!taken) {
    for (const theme of themes) {
      const cards = await cardsAt(theme, levels);
      changeProgress(theme.id, (progress) => shuffle(progress, cards));
    }
    taken = await take(themes, levels, last);
  }
  if (!taken) throw new Error('The chosen themes have no word that can be played.');
  const [theme, card] = taken;
  const source = { theme: theme.id, name: theme.name, wordId: card.id, choice: choice.name };
  markDealt(source);
  // A folder may hold several languages, whose keys do not belong on one keyboard.
  const mix = themes.filter(({ language }) => language === theme.language);
  return { puzzle: puzzleOf(card, theme, mix), source, random: freshSeed() };
}
