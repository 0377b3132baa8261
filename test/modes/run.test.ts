import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seal, unseal } from '../../src/formats/saves/save.ts';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { bestRuns, standingOf, withRun } from '../../src/modes/classic/ranking.ts';
import { CLASSIC } from '../../src/modes/classic/rules.ts';
import { CLASSIC_SAVE } from '../../src/modes/classic/save.ts';
import { hintsLeft, offeredDare, runSoFar } from '../../src/modes/classic/score.ts';
import { readBuiltInThemes } from '../../src/node/build/themes.ts';
import { STRENGTHS } from '../../src/rules/computer/player.ts';
import { playedIn } from '../../src/rules/game/list.ts';
import { isPlaying } from '../../src/rules/game/mode.ts';
import { help, letters, roundOf, SEEDED } from '../rules/helpers.ts';
import { runnerIn } from './runner.ts';

const AMONG = ['cat', 'bat', 'hat'].map((word) => ({ id: word, word, hint: 'A hint' }));
const deal = (game, { limit = 6, choice = 'en any', outcomes = [], word = 'cat' } = {}) =>
  CLASSIC.begin(game, {
    puzzle: { ...roundOf(word, { language: 'en' }).puzzle, hint: 'A hint' },
    source: { theme: 't', name: 'T', wordId: word, choice },
    random: 5,
    among: AMONG,
    terms: { limit },
    outcomes,
  });
const play = (game, ...actions) =>
  actions.flat().reduce((state, action) => CLASSIC.move(state, action)[0], game);
const win = (game, wrong = '') => play(game, letters(wrong + game.round.puzzle.word));
const afterWins = (count) => Array.from({ length: count }).reduce((game) => win(deal(game)), null);
const pointsOf = (game) => runSoFar(game).words.at(-1).points;

test('a word pays for its unused misses and for what a right Solve fills, and a hint costs nothing', () => {
  const games = [
    win(deal(null)),
    win(deal(null), 'xyz'),
    win(play(deal(null), help('hint')), 'x'),
    win(deal(null, { limit: 9 }), 'qrsuvwx'),
    play(deal(null), letters('xa'), help('solve'), letters('ct'), { type: 'submit' }),
  ];
  expect(games.map(pointsOf)).toEqual([60, 30, 50, 10, 70]);
});

test('every fifth win raises the multiplier and offers a dare, which triples one word', () => {
  expect([4, 5, 6, 10].map((wins) => Boolean(offeredDare(afterWins(wins))))).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(runSoFar(afterWins(6)).score).toBe(5 * 60 + 120);
  const dare = { type: 'dare', twist: 'vowels' };
  const dared = win(deal(play(afterWins(5), dare)));
  expect([pointsOf(dared), pointsOf(win(deal(dared)))]).toEqual([50 * 2 * 3, 120]);
  expect(deal(play(afterWins(4), dare)).run.twist).toBeUndefined();
});

test('a run has three hints, and every 15th win earns one more', () => {
  let game = null;
  const offered = Array.from({ length: 17 }, () => {
    game = win(play(deal(game), help('hint')));
    return game.round.hinted;
  });
  expect(offered).toEqual([true, true, true, ...Array(12).fill(false), true, false]);
});

test('a slippery word is seen to dodge, and never into a word of its run', () => {
  const dared = deal(play(afterWins(5), { type: 'dare', twist: 'slippery' }), { word: 'bat' });
  const [dodged, events] = CLASSIC.move(dared, ...letters('b'));
  expect([dodged.round.puzzle.word, events[0]]).toEqual(['hat', { type: 'dodged' }]);
});

test.each([
  [6, 3],
  [9, 5],
  [13, 7],
])('after 15 wins a run with %i lives has %i, and stays in its own top five', (limit, lives) => {
  let game = null;
  const limits = Array.from({ length: 17 }, () => (game = win(deal(game, { limit }))).round.limit);
  expect(limits).toEqual([...Array(15).fill(limit), lives, lives]);
  const lost = play(deal(game, { limit }), letters('qrsuvwx'.slice(0, lives)));
  const stored = unseal(CLASSIC_SAVE, seal(CLASSIC_SAVE, lost)).data;
  expect(standingOf([], stored)).toMatchObject({ place: 1, list: [{ wins: 17, limit }] });
  expect(deal(stored, { limit })).toMatchObject({ round: { limit }, run: { wins: 0 } });
});

test('a chosen theme has free hints, no dare and no place, and its score starts again with its list', () => {
  const inList = (game, outcomes = game ? playedIn(game) : []) =>
    deal(game, { choice: 'en-history hard', outcomes });
  const five = Array.from({ length: 5 }).reduce(
    (game) => win(play(inList(game), help('hint'))),
    null,
  );
  expect([
    five.round.hinted,
    runSoFar(five).score,
    offeredDare(five),
    withRun([], five, 0),
  ]).toEqual([true, 300, undefined, []]);
  expect(runSoFar(win(inList(five, []))).score).toBe(60);
  const retried = win(inList(five, [{ ...playedIn(five)[0], won: false, again: true }]));
  expect(runSoFar(retried).score).toBe(300);
});

test('a run keeps the limit that it began with, and another limit starts another run', () => {
  const third = play(deal(afterWins(2)), { type: 'terms', terms: { limit: 9 } });
  expect(withRun([], win(third), 0)).toMatchObject([{ score: 180, limit: 6 }]);
  expect(runSoFar(deal(win(third), { limit: 9 }))).toMatchObject({ score: 0, wins: 0 });
});

test('a streak from before there was a score goes on as a run', () => {
  const { run: _, ...old } = { ...deal(null), streak: 7 };
  const game = { ...CLASSIC_SAVE.read(old, 3), outcomes: [] };
  expect(runSoFar(win(deal(win(game))))).toMatchObject({ wins: 9, score: 240 });
});

test('whatever is played, a run’s score never falls, its wins are the streak, and it can be saved', () => {
  const twists = ['vowels', 'slippery', 'clock'].map((twist) => ({ type: 'dare', twist }));
  const moves = [
    ...letters('catbhx'),
    help('hint'),
    help('reveal'),
    help('solve'),
    { type: 'submit' },
    { type: 'tick', at: 0 },
    ...twists,
    'next',
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...moves), { size: 'large', maxLength: 60 }),
      (actions) => {
        let game = afterWins(5);
        for (const action of actions) {
          const before = runSoFar(game).score;
          game = action !== 'next' ? play(game, action) : isPlaying(game) ? game : deal(game);
          if (game.streak === 0) return;
          expect(runSoFar(game).score).toBeGreaterThanOrEqual(before);
          expect(runSoFar(game).wins).toBe(game.streak);
          expect(hintsLeft(runSoFar(game))).toBeGreaterThanOrEqual(0);
          expect(runSoFar(unseal(CLASSIC_SAVE, seal(CLASSIC_SAVE, game)).data)).toEqual(
            runSoFar(game),
          );
        }
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

test('the best five are kept for each limit', () => {
  const runs = [10, 70, 30, 50, 20, 60, 5].map((score, at) => ({
    id: `r${at}`,
    score,
    wins: 1,
    at,
    limit: score === 5 ? 9 : 6,
  }));
  expect(bestRuns(runs, runs).map(({ score }) => score)).toEqual([70, 60, 50, 30, 20, 5]);
});

const packs = readBuiltInThemes('src/themes');

describe.each(WORD_LANGUAGES)('runs in %s', (language) => {
  test('begin within the weak player’s reach, and mostly end the strong one’s between words 10 and 25', () => {
    const runs = runnerIn(packs, language);
    expect(runs(STRENGTHS.weak, 2000).filter((wins) => wins === 0).length).toBeLessThanOrEqual(300);
    expect(
      runs(STRENGTHS.strong, 2000).filter((wins) => wins >= 9 && wins < 25).length,
    ).toBeGreaterThan(1000);
  });
});
