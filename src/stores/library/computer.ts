import { loadModel } from 'virtual:built-in-themes';
import { baseLanguage, builtInLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { downloaded } from '../../platform/network.ts';
import { freshSeed } from '../../platform/seed.ts';
import { modelOf, type Model } from '../../rules/computer/model.ts';
import { knowledgeOf, type Knowledge } from '../../rules/computer/player.ts';
import { rate } from '../../rules/computer/rating.ts';
import type { Puzzle } from '../../rules/round/round.ts';
import type { Rated } from '../../rules/words/difficulty.ts';
import type { Card, Pack } from '../../rules/words/theme.ts';
import type { Listing } from './listing.ts';

function modelFor(tag: string): Promise<Model> | undefined {
  const language = baseLanguage(tag);
  return WORD_LANGUAGES.includes(language) ? downloaded(loadModel(language)) : undefined;
}

/** What the computer knows when it plays a puzzle with the words of these themes in mind. */
export async function loadKnowledge(themes: Listing[], puzzle: Puzzle): Promise<Knowledge> {
  const cards = await Promise.all(themes.map((theme) => theme.load()));
  return loadKnowledgeOf(
    cards.flat().map(({ word }) => word),
    puzzle,
  );
}

export async function loadKnowledgeOf(
  words: string[],
  { language, articles, keys }: Puzzle,
): Promise<Knowledge> {
  // With nothing to learn from, another language's letters are a better guess than none.
  const model = await modelFor(
    words.length > 0 ? language : builtInLanguage(baseLanguage(language)).tag,
  );
  return knowledgeOf(model ?? modelOf(words, language), words, { language, articles, keys });
}

/**
 * The next word waits while a theme is rated, so a longer theme is rated by a sample, chosen anew
 * on each visit.
 */
const MOST_RATED = 1000;

function sampleOf(pack: Pack): Pack {
  const step = Math.ceil(pack.cards.length / MOST_RATED);
  const offset = freshSeed() % step;
  return { ...pack, cards: pack.cards.filter((_, index) => index % step === offset) };
}

const ratings = new WeakMap<Pack, Rated<Card>[]>();

export async function ratedCards(pack: Pack): Promise<Rated<Card>[]> {
  const model = await modelFor(pack.theme.language);
  const rated = ratings.get(pack) ?? rate(sampleOf(pack), model);
  ratings.set(pack, rated);
  return rated;
}
