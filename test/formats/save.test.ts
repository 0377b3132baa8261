import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeSaves, readBackup, writeBackup } from '../../src/formats/backup.ts';
import {
  MARKBOOK_SAVE,
  readAssignment,
  readResult,
  SITTING_SAVE,
} from '../../src/formats/class.ts';
import { DUEL_SAVE, readChallenge } from '../../src/formats/duel.ts';
import { HIGH_SCORES_SAVE } from '../../src/formats/high-scores.ts';
import {
  DAILY_SAVE,
  MEMORIES_SAVE,
  PRACTICE_SAVE,
  RESULTS_SAVE,
} from '../../src/formats/learning.ts';
import { locate, unseal } from '../../src/formats/save.ts';
import { CLASSIC_SAVE, PROGRESS_SAVE } from '../../src/formats/saves.ts';
import { SETTINGS_SAVE } from '../../src/formats/settings.ts';
import { readThemeFile, withIds } from '../../src/formats/theme-file.ts';
import { JOURNAL_SAVE, THEME_SAVE } from '../../src/formats/theme-save.ts';
import { SCORES_SAVE, WORDWIZE_SAVE } from '../../src/formats/wordwize.ts';
import { SEEDED } from '../rules/helpers.ts';

const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');

test.each([
  ['v1/settings', SETTINGS_SAVE],
  ['v1/classic', CLASSIC_SAVE],
  ['v1/progress', PROGRESS_SAVE],
  ['v1/own-theme', THEME_SAVE],
  ['v1/wordwize', WORDWIZE_SAVE],
  ['v1/scores', SCORES_SAVE],
  ['v1/high-scores', HIGH_SCORES_SAVE],
  ['v1/daily', DAILY_SAVE],
  ['v1/memories', MEMORIES_SAVE],
  ['v1/practice', PRACTICE_SAVE],
  ['v1/results', RESULTS_SAVE],
  ['v1/duel', DUEL_SAVE],
  ['v1/markbook', MARKBOOK_SAVE],
  ['v1/sitting', SITTING_SAVE],
  ['v1/edits', JOURNAL_SAVE],
])('%s opens whole', (name, format) => {
  expect(unseal(format, fixture(name))).toEqual({ data: JSON.parse(fixture(name)).data });
});

test('a round that could not be won counts as damaged', () => {
  expect(unseal(CLASSIC_SAVE, fixture('v1/classic').replace('"G",', ''))).toBe('damaged');
});

test('unreadable entries are stepped over, and reported until there is one in their stead', () => {
  const stored = new Map([
    ['p', '{"version":1,"da'],
    ['p~2', '{"version":2,"data":"?"}'],
  ]);
  const find = () => locate(PROGRESS_SAVE, 'p', (key) => stored.get(key));
  expect(find()).toEqual({ key: 'p~3', data: undefined, setAside: 'newer' });
  stored.set('p~3', fixture('v1/progress'));
  expect(find()).toMatchObject({ key: 'p~3', data: { solved: ['a1b2'] }, setAside: undefined });
});

test('a theme file needs no ids', () => {
  expect(readThemeFile(JSON.parse(fixture('v1/theme')), 'given')).toEqual({
    id: 'given',
    name: 'Tiere',
    language: 'de',
    icon: '',
    mix: true,
    articles: false,
    words: [
      { id: 'Hund', word: 'Hund', hint: 'Bellt und wedelt' },
      { id: 'Bär', word: 'Bär', hint: '' },
    ],
  });
});

test('word ids come out unique', () => {
  const word = fc.record({ word: fc.constantFrom('a', 'a#1', 'a#2', 'b'), hint: fc.constant('') });
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(new Set(withIds(words).map(({ id }) => id)).size).toBe(words.length);
    }),
    SEEDED,
  );
});

test('assignment, result and challenge links of version 1 open', () => {
  const link = (kind) => readFileSync(`test/fixtures/v1/${kind}-link.txt`, 'utf8').trim();
  const { theme, pupils } = JSON.parse(fixture('v1/markbook')).data;
  expect(readAssignment(link('assignment'))).toEqual({
    theme,
    terms: { limit: 9, figure: 'balloons' },
  });
  expect(readResult(link('result')).pupils).toEqual(pupils);
  expect(readChallenge(link('challenge'))).toEqual({
    word: 'Größe',
    hint: 'Steht im Pass',
    language: 'de',
  });
});

test('a backup carries every kind of save', () => {
  const named = [
    'settings',
    'classic',
    'wordwize',
    'scores',
    'high-scores',
    'daily',
    'practice',
    'duel',
  ];
  const others = {
    'hang-man': 'classic',
    'sitting:a': 'sitting',
    'progress/t/': 'progress',
    'theme/t/': 'own-theme',
    'memories/t/': 'memories',
    'results/2026-12/': 'results',
    'class/a/': 'markbook',
  };
  const saves = [...named.map((key) => [key, key]), ...Object.entries(others)].map(
    ([key, name]) => [key, fixture(`v1/${name}`)],
  );
  const parsed = (entries) => entries.map(([key, text]) => [key, JSON.parse(text)]);
  for (const there of [new Map(), new Map(saves)]) {
    const { changes } = mergeSaves(readBackup(writeBackup(saves)), (key) => there.get(key));
    expect(parsed([...changes])).toEqual(parsed(saves));
  }
});
