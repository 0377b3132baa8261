import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seal, unseal } from '../../src/formats/saves/save.ts';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { readRoute } from '../../src/modes/journey/rules/route.ts';
import {
  allMisses,
  beginStage,
  carried,
  stageStatus,
  parOf,
  playStage,
} from '../../src/modes/journey/rules/stage.ts';
import { hatsFor, mergeStars, reachedIn, starsFor } from '../../src/modes/journey/rules/stars.ts';
import { STAGE_SAVE } from '../../src/modes/journey/save.ts';
import { readBuiltInThemes } from '../../src/node/build/themes.ts';
import { STRENGTHS } from '../../src/rules/computer/player.ts';
import { misses, offers, status } from '../../src/rules/round/round.ts';
import { viewOf } from '../../src/rules/round/view.ts';
import { LATIN } from '../../src/rules/words/letters.ts';
import { help, letters, SEEDED } from '../rules/helpers.ts';
import { travellerIn } from './traveller.ts';

const THEME = { id: 't', name: 'T', language: 'en', articles: false, keys: [...LATIN] };
const WORDS =
  'horse mouse sheep snake whale tiger otter llama camel hyena bison eagle goose koala panda shark skunk sloth tapir heron robin trout stork dingo cat bat rat hat mat pat';
const CARDS = WORDS.split(' ').map((word, at) => ({
  id: word,
  word,
  hint: `Hint ${at}`,
  par: Math.floor(at / 6),
}));
const NEXT = { type: 'next', clock: true };
const TICK = { type: 'tick' };

const begin = (terms = {}, seed = 1, earlier = null) =>
  beginStage(
    { limit: 9, hints: 3, twist: null, initial: false, number: 9, depth: 0, ...terms },
    THEME,
    CARDS,
    seed,
    earlier,
  );
const play = (run, ...actions) =>
  actions.flat().reduce((state, action) => playStage(state, action)[0], run);
const wordOf = (run) => run.round.puzzle.word;
/** None of the words has these. */
const solve = (run, missed = 0) =>
  play(run, letters('qxzjvf'.slice(0, missed)), letters(wordOf(run)));
const atLastWord = (terms, next = NEXT) =>
  [1, 2, 3, 4].reduce((run) => play(solve(run), next), begin(terms));

test('five words rise in par, and six tries have thirty different words', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 7, maxLength: 7 }), (seeds) => {
      const tries = [];
      for (const seed of seeds) tries.push({ ...begin({}, seed, tries.at(-1)), at: 4 });
      for (const { words } of tries) expect(words.map(({ par }) => par)).toEqual([0, 1, 2, 3, 4]);
      expect(
        new Set(tries.slice(0, 6).flatMap(({ words }) => words.map(({ id }) => id))).size,
      ).toBe(30);
      expect(tries[6].words).toEqual(tries[0].words);
    }),
    SEEDED,
  );
});

test('the early stages deal no word that is too short to reason about', () => {
  const cards = [
    ...CARDS,
    ...['zebra', 'lemur', 'moose', 'raven', 'hippo', 'rhino'].map((word) => ({
      id: word,
      word,
      hint: '',
      par: 9,
    })),
  ];
  const plan = { limit: 9, hints: 3, twist: null, initial: false, number: 1, depth: 0 };
  const dealt = [1, 2, 3, 4, 5].flatMap((seed) => beginStage(plan, THEME, cards, seed).words);
  expect(dealt.filter(({ word }) => word.length < 5)).toEqual([]);
});

test('par stays low enough to be missed', () => {
  expect(parOf(begin({ limit: 6, twist: 'vowels' }))).toBe(9);
});

test('misses carry over: a solved word takes two back, and a flawless one three', () => {
  let run = begin();
  const carries = [6, 0, 3, 1].map((missed) => carried((run = play(solve(run, missed), NEXT))));
  expect(carries).toEqual([4, 1, 2, 1]);
  expect(allMisses(run)).toBe(10);
});

test('the limit ends the stage, and nothing moves on from there', () => {
  const failed = play(solve(begin(), 6), NEXT, letters('qxzjv'));
  expect(stageStatus(failed)).toBe('failed');
  expect([play(failed, NEXT), starsFor(failed)]).toEqual([failed, []]);
});

test('hints run out, and no letter can be bought', () => {
  const hinted = play(
    begin({ hints: 1 }),
    help('hint'),
    help('hint'),
    help('reveal'),
    help('give-up'),
  );
  expect(hinted).toMatchObject({ hintsUsed: 1, round: { tried: [], gaveUp: false } });
  expect(offers(play(solve(hinted), NEXT).round, 'hint')).toBe(false);
});

test('stars are for finishing, for par and for no hint', () => {
  const early = [2, 2, 2, 2].reduce((run, missed) => play(solve(run, missed), NEXT), begin());
  expect(parOf(early)).toBe(10);
  expect(
    [solve(early, 2), solve(early, 3), solve(play(early, help('hint')))].map(starsFor),
  ).toEqual([
    ['cleared', 'par', 'unaided'],
    ['cleared', 'unaided'],
    ['cleared', 'par'],
  ]);
});

test('stars add up over tries, open the next stage and win hats', () => {
  const stars = mergeStars(
    { a: ['cleared', 'unaided'] },
    { a: ['cleared', 'par'], b: ['cleared'] },
  );
  expect(stars).toEqual({ a: ['cleared', 'par', 'unaided'], b: ['cleared'] });
  const route = ['a', 'b', 'c'].map((theme) => ({ theme }));
  expect([{}, stars].map((each) => reachedIn(route, each))).toEqual([1, 3]);
  expect([2, 3].map(hatsFor)).toEqual([['straw'], ['straw', 'party']]);
});

test('a costly vowel costs one miss, right or wrong, and none in a solution', () => {
  const run = atLastWord({ twist: 'vowels' });
  expect(['a', 'o', 't', 'aa'].map((keys) => misses(play(run, letters(keys)).round))).toEqual([
    1, 1, 0, 1,
  ]);
  const solved = play(run, help('solve'), letters(wordOf(run)), { type: 'submit' });
  expect([stageStatus(solved), allMisses(solved)]).toEqual(['cleared', 0]);
});

test('a slippery word dodges until no other fits, or a hint pins it', () => {
  const run = play(atLastWord({ twist: 'slippery' }), letters('at'));
  const cornered = play(run, letters('cbrmph'));
  expect([stageStatus(cornered), misses(cornered.round), wordOf(cornered)]).toEqual([
    'cleared',
    5,
    'hat',
  ]);
  expect(cornered.source.wordId).toBe('hat');
  expect(misses(solve(play(run, help('hint'))).round)).toBe(0);
});

test('each ten seconds without a guess cost a miss, unless the clock is off', () => {
  const wait = (seconds) => Array(seconds).fill(TICK);
  const run = atLastWord({ twist: 'clock' });
  const runs = [
    play(run, wait(9)),
    play(run, wait(20)),
    play(run, wait(9), letters('t'), wait(9)),
    play(begin({ twist: 'clock' }), wait(20)),
  ];
  expect(runs.map(allMisses)).toEqual([0, 2, 0, 0]);
  expect(stageStatus(play(run, wait(90)))).toBe('failed');
  expect(atLastWord({ twist: 'clock' }, { type: 'next', clock: false }).twist).toBe('vowels');
});

test('no move takes back what shows, and every state can be saved', () => {
  const actions = [
    ...letters('catbrhoe'),
    help('hint'),
    help('solve'),
    { type: 'submit' },
    { type: 'cancel' },
    TICK,
    NEXT,
  ];
  fc.assert(
    fc.property(
      fc.constantFrom('vowels', 'slippery', 'clock'),
      fc.boolean(),
      fc.array(fc.constantFrom(...actions), { size: 'medium', maxLength: 30 }),
      (twist, initial, moves) => {
        let run = atLastWord({ twist, initial });
        for (const move of moves) {
          const before = viewOf(run.round, 'capitals');
          run = play(run, move);
          const now = viewOf(run.round, 'capitals');
          const used = [...before.tiles].filter(([, state]) => state !== 'unused');
          expect(used.filter(([key, state]) => now.tiles.get(key) !== state)).toEqual([]);
          expect(now.misses - before.misses).toBeOneOf([0, 1]);
        }
        expect(status(run.round) === 'playing').toBe(stageStatus(run) === 'playing');
        expect(unseal(STAGE_SAVE, seal(STAGE_SAVE, run))).toEqual({ data: run });
      },
    ),
    { ...SEEDED, numRuns: 100 },
  );
});

const packs = readBuiltInThemes('src/themes');

describe.each(WORD_LANGUAGES)('the route in %s', (language) => {
  const route = readRoute(readFileSync(`src/themes/${language}/journey.txt`, 'utf8'));
  const [first, last] = [route[0], route.at(-1)];
  const cleared = travellerIn(packs, language);

  test('has a stage for each theme, and terms that tighten', () => {
    const themes = packs.filter(({ theme }) => theme.language === language && theme.mix);
    expect(new Set(route.map(({ theme }) => theme))).toEqual(
      new Set(themes.map(({ theme }) => theme.id)),
    );
    expect(route).toHaveLength(themes.length);
    expect([first, last]).toMatchObject([
      { limit: 9, hints: 3 },
      { limit: 6, hints: 1 },
    ]);
    expect(route.filter(({ twist }) => !twist).map(({ number }) => number)).toEqual([1]);
  });

  test('begins within the weak player’s reach, and ends at the strong one’s', () => {
    expect(cleared(first, STRENGTHS.weak, 60)).toBeGreaterThanOrEqual(0.8);
    expect(cleared(last, STRENGTHS.weak, 60)).toBeLessThanOrEqual(0.1);
    expect(Math.abs(cleared(last, STRENGTHS.strong, 200) - 0.5)).toBeLessThanOrEqual(0.2);
  });

  test('rises evenly', () => {
    const share = (plan) =>
      Object.values(STRENGTHS).reduce((sum, strength) => sum + cleared(plan, strength, 20), 0) / 3;
    const line = ({ number }) => 1 - (0.82 * (number - 1)) / (route.length - 1);
    expect(route.filter((plan) => Math.abs(share(plan) - line(plan)) > 0.17)).toEqual([]);
  });
});
