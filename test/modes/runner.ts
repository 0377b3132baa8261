import { livesAfter } from '../../src/modes/classic/score.ts';
import { languageModel } from '../../src/node/build/themes.ts';
import { guessesFor, knowledgeOf } from '../../src/rules/computer/player.ts';
import { pick } from '../../src/rules/random.ts';
import { suitsRun } from '../../src/rules/words/climb.ts';
import { traitsOf } from '../../src/rules/words/traits.ts';

// The computer player in Classic's run, with six lives and no helps.

/** Returns a function that gives the wins of so many runs by a player of some strength, the shortest first. */
export function runnerIn(all, language) {
  const model = languageModel(all, language);
  const words = all
    .filter(({ theme }) => theme.language === language && theme.mix)
    .flatMap(({ theme, keys, cards }) => {
      const knowledge = knowledgeOf(
        model,
        cards.map(({ word }) => word),
        { ...theme, keys },
      );
      return cards.map((card, at) => ({
        traits: traitsOf(card, language),
        knowledge,
        word: knowledge.words[at],
      }));
    });
  const bands = Array.from({ length: 20 }, (_, wins) =>
    words.filter(({ traits }) => suitsRun(traits, wins)),
  );

  return (strength, runs) => {
    const counted = new Map();
    const missesOn = ({ word, knowledge }) =>
      guessesFor(word, knowledge, strength).filter((key) => !word.includes(key)).length;
    let random = 7;
    return Array.from({ length: runs }, () => {
      for (let wins = 0; ; wins += 1) {
        const [dealt, next] = pick(random, bands[wins] ?? bands.at(-1));
        random = next;
        if (!counted.has(dealt)) counted.set(dealt, missesOn(dealt));
        if (counted.get(dealt) >= livesAfter(wins, 6) || wins > 200) return wins;
      }
    }).sort((a, b) => a - b);
  };
}
