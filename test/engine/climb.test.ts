// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { offeredDare } from '../../src/modes/classic/score.ts';
import { blanks } from '../../src/rules/round/round.ts';
import { done, openPage, wordIn } from '../stores/device.ts';

vi.setConfig({ testTimeout: 60_000 });

function solve(game) {
  game.act({ type: 'help', help: 'hint' });
  game.act({ type: 'help', help: 'solve' });
  for (const letter of blanks(game.latest().round)) game.act({ type: 'letter', letter });
  game.act({ type: 'submit' });
}

test.each(WORD_LANGUAGES)(
  'a run in %s climbs by level, from theme to theme, and every dare gets a word that suits it',
  async (language) => {
    const { classicGame: game, setWordLanguage, builtIn, savedRuns } = await openPage();
    setWordLanguage(language);
    await done(game.settle());
    const dealt = [];
    for (let wins = 0; wins < 22; wins += 1) {
      const { source, run, round } = game.latest();
      const card = (await builtIn(source.theme).loadRated()).find(({ id }) => id === source.wordId);
      dealt.push({ ...card, theme: source.theme });
      expect(run.twist !== 'slippery' || run.rivals.length > 0).toBe(true);
      // Without its twist, which has tests of its own.
      game.put({ ...game.latest(), round, run: { ...run, twist: undefined } });
      solve(game);
      if (offeredDare(game.latest()))
        game.act({ type: 'dare', twist: wins % 2 ? 'slippery' : 'vowels' });
      await done(game.next());
    }
    const levels = (from, to) => [...new Set(dealt.slice(from, to).map(({ level }) => level))];
    expect([levels(0, 3), levels(3, 7)]).toEqual([['young'], ['junior']]);
    expect(['adult', 'rare']).toEqual(expect.arrayContaining(levels(9)));
    const late = [...dealt.entries()].slice(7);
    const long = late.filter(([, { word }]) => word.replace(/\P{L}/gu, '').length > 7);
    expect(long.map(([wins]) => wins)).toEqual([8, 12]);
    expect(
      dealt.filter(({ word, theme }, at) => word.length < 5 || theme === dealt[at - 1]?.theme),
    ).toEqual([]);
    expect(savedRuns.read()).toMatchObject([{ wins: 22, limit: 6 }]);
  },
);

test('a word whose hint was taken is not swapped for another difficulty’s', async () => {
  const { classicGame: game, choose } = await openPage();
  await done(game.settle());
  const word = wordIn(game);
  game.act({ type: 'help', help: 'hint' });
  choose('classic', { level: 'easy' });
  await done(game.settle());
  expect(wordIn(game)).toBe(word);
});
