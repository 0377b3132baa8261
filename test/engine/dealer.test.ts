// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { manyWords } from '../formats/files.ts';
import { themeOf } from '../rules/helpers.ts';
import { breakStorage, done, newDevice, openPage } from '../stores/device.ts';

let game;
let device;
beforeEach(async () => void (game = await openPage((device = newDevice()))), 60_000);

const listing = (id, words) => game.listingOf(themeOf(words, 'de', { id }));

async function dealMany(count, themes, level = 'any') {
  const deals = [];
  while (deals.length < count) {
    deals.push(
      await done(
        game.dealWord({ name: 'c', themes: async () => themes, level }, deals.at(-1)?.source),
      ),
    );
  }
  return deals.map(({ puzzle }) => puzzle);
}

const wordsOf = (puzzles) => puzzles.map(({ word }) => word);

test.each(['', 'throw', 'silent'])(
  'a theme is used up before a word returns, and none comes twice running: %s',
  async (fault) => {
    breakStorage(fault);
    const words = wordsOf(await dealMany(30, [listing('three', ['Aal', 'Bär', 'Kuh'])]));
    for (let start = 0; start < 30; start += 3) {
      expect(words.slice(start, start + 3).sort()).toEqual(['Aal', 'Bär', 'Kuh']);
    }
    expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
  },
);

test('the deck outlasts a reload', async () => {
  const all = ['Aal', 'Bär', 'Eis', 'Kuh', 'Tee', 'Uhu'];
  const words = wordsOf(await dealMany(3, [listing('six', all)]));
  game = await openPage(device);
  const dealt = [...words, ...wordsOf(await dealMany(3, [listing('six', all)]))];
  expect(dealt.sort((a, b) => a.localeCompare(b))).toEqual(all);
});

test('a mix skips what its themes dealt alone, and keeps one keyboard', async () => {
  const themes = [listing('a', ['Aal', 'Bär', 'Kuh']), listing('b', ['Eis', 'Tee'])];
  const alone = await dealMany(2, themes.slice(0, 1));
  const mixed = await dealMany(3, themes);
  expect(wordsOf([...alone, ...mixed]).sort()).toEqual(['Aal', 'Bär', 'Eis', 'Kuh', 'Tee']);
  expect(mixed.map(({ keys }) => keys.length)).toEqual([30, 30, 30]);
});

test('a level deals only its own words', async () => {
  const hard = ['Axt', 'Jux', 'Pony', 'Typ', 'Yak'];
  const theme = listing('levels', [...hard, 'Ente', 'Riese']);
  expect(wordsOf(await dealMany(5, [theme], 'hard')).sort()).toEqual(hard);
});

test('a long theme is rated by a sample, and still deals at every level', async () => {
  const theme = listing(
    'long',
    manyWords(3000).map(([word]) => word),
  );
  expect(await theme.loadRated()).toHaveLength(1000);
  const { easy, medium, hard } = await theme.countDifficulties();
  expect(easy + medium + hard).toBe(3000);
  for (const level of ['easy', 'medium', 'hard'])
    expect(await dealMany(1, [theme], level)).toHaveLength(1);
});

test('a corrected spelling does not deal the word again', async () => {
  const [first] = wordsOf(await dealMany(1, [listing('fixed', ['Igl', 'Esl'])]));
  const [second] = wordsOf(await dealMany(1, [listing('fixed', ['Igel', 'Esel'])]));
  expect(second).toBe(first === 'Igl' ? 'Esel' : 'Igel');
});

test('the very first word is an animal, and only that one is sure to be', async () => {
  // The weights make any other draw of an animal a chance of one in a billion.
  const food = listing('food', ['Eis', 'Tee']);
  const themes = [{ ...food, size: 2e9 }, listing('de-tiere', ['Bär', 'Kuh'])];
  const [first, second] = wordsOf(await dealMany(2, themes));
  expect(['Bär', 'Kuh']).toContain(first);
  expect(['Eis', 'Tee']).toContain(second);
});
