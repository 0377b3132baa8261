import { loadModel } from 'virtual:built-in-themes';
import { baseLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { downloaded } from '../../platform/network.ts';
import { freshSeed } from '../../platform/seed.ts';
import { knowledgeOf, type Knowledge } from '../../rules/computer/player.ts';
import { rate } from '../../rules/computer/rating.ts';
import type { Rated } from '../../rules/words/levels.ts';
import type { Card, Pack } from '../../rules/words/theme.ts';
import type { Listing } from './listing.ts';

/** What the computer knows when it plays a word of a built-in theme on these keys. */
export async function loadKnowledge(theme: Listing, keys: string[]): Promise<Knowledge> {
  const [model, cards] = await Promise.all([downloaded(loadModel(theme.language)), theme.load()]);
  return knowledgeOf(
    model,
    cards.map(({ word }) => word),
    { ...theme, keys },
  );
}

/** A word waits while a theme is rated, so of a longer one each visit takes another sample. */
const MOST_RATED = 1000;

function sampleOf(pack: Pack): Pack {
  const step = Math.ceil(pack.cards.length / MOST_RATED);
  const offset = freshSeed() % step;
  return { ...pack, cards: pack.cards.filter((_, index) => index % step === offset) };
}

const ratings = new WeakMap<Pack, Rated<Card>[]>();

export async function ratedCards(pack: Pack): Promise<Rated<Card>[]> {
  const language = baseLanguage(pack.theme.language);
  const model = WORD_LANGUAGES.includes(language)
    ? await downloaded(loadModel(language))
    : undefined;
  const rated = ratings.get(pack) ?? rate(sampleOf(pack), model);
  ratings.set(pack, rated);
  return rated;
}
