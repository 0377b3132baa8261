import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageModel, readBuiltInThemes } from '../../src/node/build/themes.ts';
import { patternOf } from '../../src/rules/computer/pattern.ts';
import {
  guessesFor,
  knowledgeOf,
  likeliestKeys,
  solution,
  STRENGTHS,
} from '../../src/rules/computer/player.ts';
import { status } from '../../src/rules/round/round.ts';
import { viewOf } from '../../src/rules/round/view.ts';
import { LATIN } from '../../src/rules/words/letters.ts';
import { after, letters, roundOf, SEEDED } from './helpers.ts';

const packs = readBuiltInThemes('src/themes');
const ENGLISH = { language: 'en', articles: false, keys: [...LATIN] };
const model = languageModel(packs, 'en');
const knowing = (...words) => knowledgeOf(model, words, ENGLISH);
const sight = (word, tried) =>
  viewOf(after(roundOf(word, { language: 'en' }), letters(tried)), 'written');

test('it goes by the neighbours of a blank', () => {
  expect(likeliestKeys(sight('quilt', 'q'), knowing(), STRENGTHS.weak)[0]).toBe('U');
  expect(likeliestKeys(sight('running', 'ruin'), knowing(), STRENGTHS.weak)[0]).toBe('G');
});

test('its strength is how soon it recognises a listed word', () => {
  const sureAfter = (tried) =>
    Object.values(STRENGTHS).map((strength) =>
      solution(sight('zebra', tried), knowing('zebra', 'otter'), strength)?.join(''),
    );
  expect(['e', 'ea', 'ear', 'earb'].map(sureAfter)).toEqual([
    [undefined, undefined, undefined],
    ['ZBR', undefined, undefined],
    ['ZB', 'ZB', undefined],
    ['Z', 'Z', 'Z'],
  ]);
  expect(solution(sight('cat', 'at'), knowing('cat', 'bat'), STRENGTHS.strong)).toBeUndefined();
});

test('every guess follows from the view alone, and it gets every word in the end', () => {
  const { cards } = packs.find(({ theme }) => theme.id === 'en-sayings');
  const words = [...cards.map(({ word }) => word), 'café', 'yo-yo'];
  const knowledge = knowing(...words);
  fc.assert(
    fc.property(
      fc.constantFrom(...words),
      fc.constantFrom(...Object.values(STRENGTHS)),
      (word, strength) => {
        let round = roundOf(word, { language: 'en', limit: 26 });
        while (status(round) === 'playing')
          round = after(
            round,
            letters(likeliestKeys(viewOf(round, 'written'), knowledge, strength)[0]),
          );
        expect(status(round)).toBe('won');
        expect(round.tried).toEqual(guessesFor(patternOf(word, ENGLISH), knowledge, strength));
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

test('difficulty goes by level first, and an easy word is short and single', () => {
  const cards = packs.flatMap((pack) => (pack.theme.articles ? [] : pack.cards));
  const levelsOf = (wanted) =>
    new Set(
      cards
        .filter(({ difficulty, level }) => level && difficulty === wanted)
        .map(({ level }) => level),
    );
  expect(['easy', 'hard'].map(levelsOf)).toEqual([
    new Set(['young', 'junior']),
    new Set(['adult', 'rare']),
  ]);
  const easy = cards.filter(({ difficulty }) => difficulty === 'easy');
  expect(easy.filter(({ word }) => !/^\p{L}{1,8}$/u.test(word))).toEqual([]);
});
