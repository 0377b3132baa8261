import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NOT_TRIED } from '../../src/modes/daily/rules/attempt.ts';
import { computersMisses, duelOn, wordsInMind } from '../../src/modes/daily/rules/duel.ts';
import { isNameOf, puzzleOn, readPuzzle } from '../../src/modes/daily/rules/puzzle.ts';
import { languageModel, readBuiltInThemes } from '../../src/node/build/themes.ts';
import { knowledgeOf } from '../../src/rules/computer/player.ts';
import { hashOf } from '../../src/rules/hash.ts';
import { fullKeyboard } from '../../src/rules/words/alphabet.ts';
import { keysIn } from '../../src/rules/words/letters.ts';
import { searchable } from '../../src/rules/words/search.ts';
import { bannedIn, spellerOf } from './checks.ts';

const packs = readBuiltInThemes('src/themes');

describe.each([
  ['de', 2347720458],
  ['en', 614313936],
  ['es', 1718520119],
  ['fr', 1388471582],
  ['it', 4240502713],
  ['pt', 2540658069],
])('the daily puzzles in %s', (language, hash) => {
  const puzzles = readFileSync(`src/themes/${language}/puzzles.tsv`, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => readPuzzle(line, language));
  const spellings = puzzles.map(({ words }) => words.map(({ word }) => word));

  // More right answers for a link may be added. Any other change would change some date's puzzle.
  test('are as released', () =>
    expect([spellings.length, hashOf(spellings.join())]).toEqual([364, hash]));

  test('have five words, the longest first, which can be won and are spelt right and fit for a classroom', async () => {
    const [spell, banned] = [await spellerOf(language), bannedIn(language)];
    const lengths = (words) => words.slice(0, 5).map((word) => word.replace(/[œæ]/g, 'oe').length);
    expect(
      spellings.filter(
        (words) =>
          words.length !== 6 ||
          lengths(words)[0] < 8 ||
          lengths(words).some((length, at, all) => length > all[at - 1]),
      ),
    ).toEqual([]);
    expect(
      spellings.flat().filter((word) => !spell(word) || banned.has(word.toLowerCase())),
    ).toEqual([]);
    const keys = fullKeyboard(language);
    expect(
      spellings.flat().filter((word) => keysIn(word, language).some((key) => !keys.includes(key))),
    ).toEqual([]);
  });

  test('have no link twice, and no word again within two months', () => {
    expect(new Set(puzzles.map(({ link }) => searchable(link.keys[0]))).size).toBe(364);
    const again = spellings.flatMap((words, day) => {
      const soon = [...spellings, ...spellings].slice(day + 1, day + 63).flat();
      return words.filter((word) => soon.includes(word));
    });
    expect(again).toEqual([]);
  });

  test('take every listed name for the link, and the whole phrase, but none of their own words', () => {
    const refused = puzzles.flatMap(({ link }) =>
      [...link.keys, link.frame.replace('…', link.keys[0])].filter(
        (name) => !isNameOf(link, name.toUpperCase(), language),
      ),
    );
    const taken = puzzles.flatMap(({ link }, day) =>
      [link.frame, ...spellings[day].slice(0, 5)].filter((word) => isNameOf(link, word, language)),
    );
    expect([refused, taken]).toEqual([[], []]);
  });

  test('are mostly solved by the computer, but seldom without a miss', () => {
    const model = languageModel(packs, language);
    const misses = Array.from({ length: 91 }, (_, day) => {
      const game = { puzzle: puzzleOn(puzzles, day + 4), attempt: NOT_TRIED };
      const knowledge = knowledgeOf(
        model,
        wordsInMind(puzzles, game, day + 4),
        game.puzzle.words[0],
      );
      return computersMisses(game, duelOn(game, knowledge).keys);
    }).sort((a, b) => a - b);
    expect([misses[9] > 0, misses[45] < 9]).toEqual([true, true]);
  });
});
