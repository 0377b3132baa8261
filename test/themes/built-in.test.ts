import { createRequire } from 'node:module';

import { describe, expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { readBuiltInThemes } from '../../src/node/build/themes.ts';
import { LEVELS } from '../../src/rules/words/levels.ts';
import { THEME_ICONS } from '../../src/ui/icons/theme-icons.ts';
import { winsWithScreenKeys } from '../rules/helpers.ts';
import { leak, listIn, wordsIn } from './leaks.ts';

// The ES module build of hunspell-asm does not load in Node.
const require = createRequire(import.meta.url);
const hunspell = await require('hunspell-asm').loadModule();
const naughty = require('naughty-words');

const FIRST_FIVE = {
  de: ['Tiere', 'Länder', 'Essen', 'Sport', 'Weltraum'],
  en: ['Animals', 'Countries', 'Food', 'Sport', 'Space'],
};

const repeats = (texts) => texts.filter((text, index) => texts.indexOf(text) !== index);
const all = readBuiltInThemes('src/themes');

/** On the Italian list, and the only word for a fish. */
const ORDINARY = ['pesce'];

async function spellerOf(language) {
  const { default: dictionary } = await import(
    `dictionary-${language === 'en' ? 'en-gb' : language}`
  );
  const mount = (ending) => hunspell.mountBuffer(dictionary[ending], `${language}.${ending}`);
  const checker = hunspell.create(mount('aff'), mount('dic'));
  return (word) => checker.spell(word) || checker.spell(word.replace('’', "'"));
}

test.each(Object.entries(FIRST_FIVE))(
  'five themes in %s play on exactly 26 keys',
  (language, names) => {
    const keys = names.map(
      (name) =>
        all.find(({ theme }) => theme.language === language && theme.name === name)?.keys.length,
    );
    expect(keys).toEqual([26, 26, 26, 26, 26]);
  },
);

describe.each(WORD_LANGUAGES)('the themes in %s', (language) => {
  const pairs = all.filter(({ theme }) => theme.language === language && theme.hintLanguage);
  const things = pairs[0].cards.flatMap(({ word }) => wordsIn(word.replace(/^l’/, '')));
  const packs = all.filter(({ theme }) => theme.language === language && theme.mix);
  const entries = packs.flatMap(({ theme }) => theme.words);
  const words = entries.flatMap(({ word, hint }) => wordsIn(`${word} ${hint}`));

  test('are at least 20, of 30 words each and 1,000 in all', () => {
    expect(packs.length).toBeGreaterThanOrEqual(20);
    expect(packs.filter(({ cards }) => cards.length < 30)).toEqual([]);
    expect(entries.length).toBeGreaterThanOrEqual(1000);
  });

  test('include 200 picture words with hints in each other language', () => {
    expect(pairs.map(({ theme }) => theme.hintLanguage).sort((a, b) => a.localeCompare(b))).toEqual(
      WORD_LANGUAGES.filter((tag) => tag !== language),
    );
    for (const { theme, cards, refused } of pairs) {
      expect(refused.size).toBe(0);
      expect(cards.filter(({ picture }) => picture).length).toBeGreaterThanOrEqual(200);
      const back = all.find((pack) => pack.theme.id === `${theme.hintLanguage}-from-${language}`);
      expect(theme.words.map(({ hint }) => hint)).toEqual(back.cards.map(({ word }) => word));
    }
  });

  test('repeat no name, word or hint', () => {
    expect(repeats(packs.map(({ theme }) => theme.name))).toEqual([]);
    expect(repeats(entries.map(({ word }) => word.toLowerCase()))).toEqual([]);
    expect(repeats(entries.map(({ hint }) => hint.toLowerCase()))).toEqual([]);
  });

  test('give every word a short hint of several words', () => {
    expect(entries.filter(({ hint }) => hint.length > 80 || wordsIn(hint).length < 3)).toEqual([]);
  });

  test('have no hint that gives its word away', () => {
    expect(entries.filter(({ word, hint }) => leak(word, hint, language))).toEqual([]);
  });

  test('are spelt as in the dictionary, or stand in the list of names', async () => {
    const spell = await spellerOf(language);
    const names = listIn(`names-${language}`);
    const unknown = [...new Set([...words, ...things])].filter((word) => !spell(word));
    expect(new Set(unknown)).toEqual(new Set(names));
    expect(names.length).toBeLessThan(50);
  }, 60_000);

  test('hold no profanity', () => {
    const banned = new Set(naughty[language].filter((word) => !ORDINARY.includes(word)));
    const whole = entries.map(({ word }) => word);
    expect(
      [...words, ...things, ...whole].filter((word) => banned.has(word.toLowerCase())),
    ).toEqual([]);
  });

  test('can all be won', () => {
    const lost = [...packs, pairs[0]].flatMap((pack) =>
      pack.cards.filter((card) => !winsWithScreenKeys(pack, card)),
    );
    expect(lost).toEqual([]);
  });

  test('have a drawn icon each', () => {
    expect(packs.filter(({ theme }) => !THEME_ICONS.has(theme.icon))).toEqual([]);
  });

  test.each(LEVELS)('have at least a fifth of their words at the level %s', (level) => {
    const cards = packs.flatMap((pack) => pack.cards).filter((card) => card.level === level);
    expect(cards.length).toBeGreaterThan(entries.length / 5);
  });
});

test.each([
  ['Igel', 'Der kleine Igel schläft', true],
  ['Schneemann', 'Steht im Schnee herum', true],
  ['Bäcker', 'Er backt in der Backstube beim Backerl', true],
  ['gardener', 'Loves gardening all day', true],
  ['break the ice', 'What ice skaters fear', true],
  ['break the ice', 'Get the talk going', false],
])('"%s" with the hint "%s" leaks: %s', (word, hint, leaks) => {
  expect(leak(word, hint, /^[A-Z]/.test(word) ? 'de' : 'en')).toBe(leaks);
});
