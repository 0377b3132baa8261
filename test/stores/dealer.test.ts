// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../src/rules/deck.ts';
import { packOf, summaryOf } from '../../src/rules/theme.ts';
import { dealWord } from '../../src/stores/dealer.ts';
import { changeProgress } from '../../src/stores/progress.ts';
import { themeOf } from '../rules/helpers.ts';

function listing(id, words) {
  const pack = packOf(themeOf(words, 'de', { id }));
  return { ...summaryOf(pack), load: async () => pack.cards };
}

async function dealMany(count, themes, level = 'any') {
  const deals = [];
  while (deals.length < count) {
    deals.push(
      await dealWord({ name: 'c', themes: async () => themes, level }, deals.at(-1)?.source),
    );
  }
  return deals.map(({ puzzle }) => puzzle);
}

const wordsOf = (puzzles) => puzzles.map(({ word }) => word);

test('a theme is used up before a word returns, and none comes twice running', async () => {
  const words = wordsOf(await dealMany(30, [listing('three', ['Aal', 'Bär', 'Kuh'])]));
  for (let start = 0; start < 30; start += 3) {
    expect(words.slice(start, start + 3).sort()).toEqual(['Aal', 'Bär', 'Kuh']);
  }
  expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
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

test('a corrected spelling does not deal the word again', async () => {
  const [first] = wordsOf(await dealMany(1, [listing('fixed', ['Igl', 'Esl'])]));
  const [second] = wordsOf(await dealMany(1, [listing('fixed', ['Igel', 'Esel'])]));
  expect(second).toBe(first === 'Igl' ? 'Esel' : 'Igel');
});

test('only the very first word is sure to be an animal', async () => {
  await dealMany(1, [listing('earlier', ['Aal'])]);
  const themes = [listing('de-tiere', ['Bär', 'Kuh']), listing('food', ['Eis', 'Tee'])];
  const openings = [];
  for (let count = 0; count < 30; count += 1) {
    await changeProgress('de-tiere', () => NO_PROGRESS);
    await changeProgress('food', () => NO_PROGRESS);
    openings.push(...wordsOf(await dealMany(1, themes)));
  }
  expect(openings.filter((word) => ['Eis', 'Tee'].includes(word))).not.toEqual([]);
});
