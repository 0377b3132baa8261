// The computer player on the Journey, by the same moves as a person.
import {
  beginStage,
  stageStatus,
  playStage,
  twistNow,
} from '../../src/modes/journey/rules/stage.ts';
import { languageModel } from '../../src/node/build/themes.ts';
import { knowledgeOf, likeliestKeys, solution } from '../../src/rules/computer/player.ts';
import { fraction } from '../../src/rules/random.ts';
import { offers } from '../../src/rules/round/round.ts';
import { viewOf } from '../../src/rules/round/view.ts';
import { isVowel } from '../../src/rules/words/letters.ts';

/** It cannot read a hint, so one lets it recognise the word this much sooner. */
const HINT = 0.2;

function movesFor(run, knowledge, strength) {
  const view = viewOf(run.round, 'capitals');
  if (view.status === 'won') return [{ type: 'next', clock: false }];
  if (view.limit - view.misses <= 3 && offers(run.round, 'hint'))
    return [{ type: 'help', help: 'hint' }];
  const now = strength - (run.round.hinted ? HINT : 0);
  const keys = solution(view, knowledge, now);
  const letter = (key) => ({ type: 'letter', letter: key });
  if (keys) return [{ type: 'help', help: 'solve' }, ...keys.map(letter), { type: 'submit' }];
  const [first, second = first] = likeliestKeys(view, knowledge, now);
  return [letter(twistNow(run) === 'vowels' && isVowel(first) ? second : first)];
}

/** Returns a function that gives the share of tries at a stage that a player of some strength clears. */
export function travellerIn(packs, language) {
  const model = languageModel(packs, language);
  const themes = new Map(
    packs.map(({ theme, keys, cards }) => {
      const words = cards.map(({ word }) => word);
      const summary = { ...theme, keys };
      return [
        theme.id,
        {
          summary,
          cards,
          knowledge: theme.language === language && knowledgeOf(model, words, summary),
        },
      ];
    }),
  );
  return (plan, strength, tries, seed = 1) => {
    const { summary, cards, knowledge } = themes.get(plan.theme);
    let cleared = 0;
    for (let count = 0; count < tries; count += 1) {
      const random = Math.floor(fraction(seed * 100_000 + count)[0] * 2 ** 32);
      let run = beginStage(plan, summary, cards, random);
      while (stageStatus(run) === 'playing')
        for (const action of movesFor(run, knowledge, strength)) [run] = playStage(run, action);
      cleared += Number(stageStatus(run) === 'cleared');
    }
    return cleared / tries;
  };
}
