import { describe, expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../src/languages/index.ts';
import { readBuiltInThemes } from '../../src/node/build/themes.ts';
import { DIFFICULTIES } from '../../src/rules/words/difficulty.ts';
import { isForChildren } from '../../src/rules/words/entry.ts';
import { gappedSentence } from '../../src/rules/words/sentence.ts';
import { review } from '../../src/rules/words/theme.ts';
import { loadSets, SCHOOL_LISTS } from '../../src/themes/school/lists.ts';
import { THEME_ICONS } from '../../src/ui/icons/theme-icons.ts';
import { themeOf, winsWithScreenKeys } from '../rules/helpers.ts';
import { bannedIn, spellerOf } from './checks.ts';
import { leak, listIn, wordsIn } from './leaks.ts';

const FIRST_FIVE = {
  de: ['Tiere', 'Länder', 'Essen', 'Sport', 'Weltraum'],
  en: ['Animals', 'Countries', 'Food', 'Sport', 'Space'],
};

const repeats = (texts, seen = new Set()) =>
  texts.filter((text) => seen.has(text) || !seen.add(text));
const all = readBuiltInThemes('src/themes');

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
  const words = entries.flatMap(({ word, hint, topic }) => wordsIn(`${word} ${hint} ${topic}`));

  test('have at least 160 topics of 10 to 25 words, and 900 words for adults, most of them long', () => {
    const sizes = new Map();
    for (const { topic } of entries) sizes.set(topic, (sizes.get(topic) ?? 0) + 1);
    expect(entries.filter(({ topic, level }) => !topic || !level)).toEqual([]);
    expect([...sizes].filter(([, size]) => size < 10 || size > 25)).toEqual([]);
    expect(sizes.size).toBeGreaterThanOrEqual(160);
    expect(
      entries.filter((entry) => !isForChildren(entry) && entry.word.length >= 6).length,
    ).toBeGreaterThanOrEqual(900);
  });

  test('have no easy word that a child of eleven does not know', () => {
    expect(
      packs
        .flatMap(({ cards }) => cards)
        .filter((card) => card.difficulty === 'easy' && !isForChildren(card)),
    ).toEqual([]);
  });

  test('come with at least 20 spelling sets, whose sentences show their own word and no other of the set', async () => {
    const spell = await spellerOf(language);
    const lists = SCHOOL_LISTS.filter((list) => list.language.startsWith(language));
    expect((await loadSets(lists[0])).length).toBeGreaterThanOrEqual(20);
    for (const list of lists)
      for (const set of await loadSets(list)) {
        const spellings = set.words.map(({ word }) => word);
        expect(review(themeOf(spellings, language)).refused).toEqual(new Map());
        for (const entry of set.words) {
          const shown = (text) =>
            spellings.filter((word) => new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, 'iu').test(text));
          const gapped = gappedSentence(entry, language);
          expect([gapped.replace('_____', entry.word).toLowerCase(), shown(gapped)]).toEqual([
            entry.sentence.toLowerCase(),
            [],
          ]);
          const checked = list.language === 'en-US' ? [] : wordsIn(entry.sentence);
          expect(checked.filter((word) => !spell(word))).toEqual([]);
        }
      }
  });

  test('are at least 20, of 30 words each and 3,000 in all', () => {
    expect(packs.length).toBeGreaterThanOrEqual(20);
    expect(packs.filter(({ cards }) => cards.length < 30)).toEqual([]);
    expect(entries.length).toBeGreaterThanOrEqual(3000);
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
  });

  test('hold no profanity', () => {
    const banned = bannedIn(language);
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

  test.each(DIFFICULTIES)('have at least a fifth of their words at the level %s', (level) => {
    const cards = packs.flatMap((pack) => pack.cards).filter((card) => card.difficulty === level);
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
