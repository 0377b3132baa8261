import { loadModel } from 'virtual:built-in-themes';
import { baseLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { downloaded } from '../../platform/network.ts';
import { knowledgeOf, type Knowledge } from '../../rules/computer/player.ts';
import { rating } from '../../rules/computer/rating.ts';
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

const ratings = new WeakMap<Pack, Promise<Rated<Card>[]>>();

export async function ratedCards(pack: Pack): Promise<Rated<Card>[]> {
  const language = baseLanguage(pack.theme.language);
  const model = WORD_LANGUAGES.includes(language)
    ? await downloaded(loadModel(language))
    : undefined;

  async function rate(): Promise<Rated<Card>[]> {
    for (const steps = rating(pack, model); ; await new Promise((resolve) => setTimeout(resolve))) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  const rated = ratings.get(pack) ?? rate();
  ratings.set(pack, rated);
  return rated;
}
