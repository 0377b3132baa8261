import { expect, test } from 'vitest';
import { blanks, newRound, status } from '../../src/rules/round/round.ts';
import { puzzleFor, refusalOf } from '../../src/rules/round/secret.ts';
import { after } from './helpers.ts';

const secret = (word, language) => ({ word, hint: '', language });

test.each([
  ['de', 'Hund', 'Größe'],
  ['en', 'cat', 'café'],
  ['es', 'gato', 'niño'],
  ['pl', 'kot', 'żółć'],
  ['da', 'hund', 'rødgrød'],
  ['tr', 'kedi', 'ışığı'],
  ['ru', 'кот', 'ёжик'],
  ['he', 'כלב', 'שלום'],
  ['hi', 'ज़मीन', 'क्षत्रिय'],
  ['ja', 'ねこ', 'がっこう'],
  ['ar', 'كلب', 'مدرسة'],
])('in %s a typed word’s keys are those of any other', (language, ...words) => {
  const [first, second] = words.map((word) => puzzleFor(secret(word, language)).keys);
  expect(first).toEqual(second);
  expect(first.length).toBeGreaterThanOrEqual(22);
});

test.each([
  ['hi', 'किताब'],
  ['pa', 'ਕਿਤਾਬ'],
  ['ja', 'ねこ'],
  ['ja', 'テレビ'],
  ['el', 'γάτα'],
  ['fr', 'l’œuf'],
  ['en', 'Fuß'],
])('a word typed in %s, %s, hides among other keys and can be won', (language, word) => {
  const round = newRound(puzzleFor(secret(word, language)), { limit: 6, helps: [] }, 0);
  const { keys } = round.puzzle;
  expect([keys.length >= 24, keys.length <= 50]).toEqual([true, true]);
  const needed = keys.filter((key) => blanks(round).includes(key));
  expect(
    status(
      after(
        round,
        needed.map((letter) => ({ type: 'letter', letter })),
      ),
    ),
  ).toBe('won');
});

test('a word that cannot be played is refused with the reason', () => {
  expect([secret('42', 'de'), secret('猫', 'ja')].map(refusalOf)).toEqual([
    'no-letters',
    'too-many-keys',
  ]);
});
