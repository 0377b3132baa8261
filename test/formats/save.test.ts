import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/formats/backup.ts';
import { writeThemeFile } from '../../src/formats/export.ts';
import { mergeSaves, openSaves } from '../../src/formats/restore.ts';
import { PROGRESS_SAVE } from '../../src/formats/saves/records.ts';
import { keyOf, locate, seal, unseal } from '../../src/formats/saves/save.ts';
import { THEME_SAVE } from '../../src/formats/saves/themes.ts';
import { JOURNAL_SAVE, UNCOUNTED_SAVE } from '../../src/formats/saves/waiting.ts';
import { readThemeFile } from '../../src/formats/theme-file.ts';
import { readThemeLink } from '../../src/formats/theme-link.ts';
import { readAssignment } from '../../src/tools/class/links.ts';
import { readResult } from '../../src/tools/class/result-links.ts';
import { MARKBOOK_SAVE, PUPIL_SAVE } from '../../src/tools/class/save.ts';
import { CLASSIC_SAVE } from '../../src/modes/classic/save.ts';

import { readLeg } from '../../src/modes/together/leg-link.ts';
import { blanks } from '../../src/rules/round/round.ts';
import { withIds } from '../../src/rules/words/entry.ts';
import { CATALOGUE } from '../../src/app/catalogue.ts';
import { SEEDED } from '../rules/helpers.ts';

const SAVES = CATALOGUE.kinds;
/** Kinds of save that only a migration still reads. */
const RETIRED = ['daily', 'match', 'duel', 'challenge', 'edits', 'uncounted'];
const NOW = 1.8e12;
const read = (name) => readFileSync(`test/fixtures/${name}`, 'utf8').trim();
const fixture = (key, version = 1) => read(`v${version}/saves/${key}.json`);

/** What an old version says, in today's shape. Most saves have only gained fields. */
const withWordId = ({ word, ...rest }) => ({ ...rest, wordId: word });
const withSource = (game) => ({ ...game, source: withWordId(game.source) });
/** Each entry has the first version that needs none of this. */
const RESHAPED_UNTIL = { theme: 3, settings: 3, memories: 2, roster: 2, classic: 4 };
const RESHAPED = {
  learners: ({ current, all }) => ({ current, all: all.map(({ name }) => ({ name })) }),
  ...Object.fromEntries(['guest', 'hang-man', 'wordwize', 'stage'].map((key) => [key, withSource])),
  ...Object.fromEntries(
    ['results', 'uncounted', 'memories'].map((key) => [key, (all) => all.map(withWordId)]),
  ),
  classic: ({ run, ...game }) => ({
    ...(game.source.word ? withSource(game) : game),
    ...(run && {
      run: {
        score: run.score,
        wins: run.wins,
        twist: run.twist,
        words: run.words.map((word) => ({ word })),
      },
    }),
  }),
  day: ({ tried, hinted, status }) => ({ words: [{ tried }], single: { hinted }, status }),
  practice: (game) => ({ ...withSource(game), queue: game.queue.map(withWordId) }),
  settings: ({ theme, level, togetherTheme, hangManTheme, ...settings }) => ({
    ...settings,
    choices: {
      classic: { theme, level },
      ...JSON.parse(
        JSON.stringify({ together: { theme: togetherTheme }, hangMan: { theme: hangManTheme } }),
      ),
    },
  }),
  theme: ({ detailsChanged = {}, words, ...theme }) => ({
    ...theme,
    edited: detailsChanged,
    words: words.map(({ changed, ...entry }) => ({
      ...entry,
      ...(changed && { edited: { word: changed } }),
    })),
  }),
  roster: ({ pupils, ...roster }) => ({ ...roster, children: pupils.map((name) => ({ name })) }),
  class: ({ pupils, ...book }) => ({
    ...book,
    results: pupils.map(({ name, outcomes }) => ({ name, outcomes })),
  }),
};

test.each([JOURNAL_SAVE, UNCOUNTED_SAVE])(
  'the retired save $key opens in every version',
  (save) => {
    for (let version = 1; version <= save.version; version += 1)
      expect(unseal(save, fixture(save.key, version)).data).not.toHaveLength(0);
  },
);

describe.each(SAVES)('the save $key', (save) => {
  const versions = Array.from({ length: save.version }, (_, index) => index + 1);

  test.each(versions)('opens whole in version %i', (version) => {
    const text = fixture(save.key, version);
    expect(JSON.parse(text).version).toBe(version);
    expect(JSON.parse(seal(save, unseal(save, text).data)).data).toMatchObject(
      (
        (version < (RESHAPED_UNTIL[save.key] ?? save.version) && RESHAPED[save.key]) ||
        ((data) => data)
      )(JSON.parse(text).data),
    );
  });

  test('travels in a backup, and twice is as once', () => {
    const [key, text] = [
      keyOf(save, save.place === 'database' || save.isRunning ? 'id' : ''),
      fixture(save.key, save.version),
    ];
    const backup = readBackup(writeBackup([[key, text]]).join(''));
    const { changes } = restore(backup, new Map(), NOW);
    expect(JSON.parse(changes.get(key))).toEqual(JSON.parse(text));
    expect(restore(backup, changes, NOW)).toMatchObject({
      changes: new Map(),
      unreadable: 0,
    });
  });
});

test('every save that is declared is listed, under a key of its own', async () => {
  const modules = import.meta.glob(
    ['../../src/{modes,tools}/**/save.ts', '../../src/formats/saves/*.ts'],
    {
      eager: true,
    },
  );
  const declared = Object.values(modules)
    .flatMap(Object.values)
    .filter((each) => each?.place && each.merge && ![...RETIRED, 'outbox'].includes(each.key));
  const keysOf = (saves) => saves.map(({ key }) => key).sort((a, b) => a.localeCompare(b));
  expect(keysOf(SAVES)).toEqual(keysOf(declared));
  expect(readdirSync('test/fixtures/v1/saves').sort()).toEqual(
    [...keysOf(SAVES), ...RETIRED].map((key) => `${key}.json`).sort(),
  );
});

test('a rally’s link of version 2 opens', () => {
  expect(readLeg(read('v2/challenge-link.txt'))).toMatchObject({
    number: 2,
    names: ['Oma', 'Mia'],
    scores: [1, 0],
    limit: 9,
    secret: { word: 'Bär', hint: 'Brummt', language: 'de' },
    replay: { word: 'cat', tried: ['X', 'C', 'A', 'T'] },
  });
});

test('a theme’s scene travels in its file, and one that is unknown is passed over', () => {
  const theme = { ...readThemeFile(JSON.parse(read('v1/theme.json')), ''), scene: 'castle' };
  const file = JSON.parse(writeThemeFile(theme));
  expect(readThemeFile(file, '')).toEqual(theme);
  expect(readThemeFile({ ...file, scene: 'jungle' }, '').scene).toBeUndefined();
});

test('a result that was finished in version 1 keeps the id it was handed in under', () => {
  const { data } = JSON.parse(fixture('sitting'));
  expect(PUPIL_SAVE.read(data, 1).resultId).toBeNull();
  expect(PUPIL_SAVE.read({ ...data, round: null }, 1).resultId).toBe('p2');
});

test('a theme that was renamed in version 1 keeps its name against a later edit to a word', () => {
  const { data } = JSON.parse(fixture('theme'));
  const later = data.changed + 2;
  const edited = {
    ...data,
    changed: later,
    words: data.words.map((entry) => ({ ...entry, changed: later })),
  };
  const [mine, theirs] = [edited, { ...data, name: 'Neu', changed: data.changed + 1 }].map((each) =>
    THEME_SAVE.read(each, 1),
  );
  expect(THEME_SAVE.merge(mine, theirs, NOW).name).toBe('Neu');
});

test('a round that could not be won counts as damaged', () => {
  expect(unseal(CLASSIC_SAVE, fixture('classic').replace('"G",', ''))).toBe('damaged');
});

test('unreadable entries are stepped over, and reported until there is one in their stead', () => {
  const stored = new Map([
    ['p', '{"version":1,"da'],
    ['p~2', '{"version":2,"data":"?"}'],
  ]);
  const find = () => locate(PROGRESS_SAVE, 'p', (key) => stored.get(key));
  expect(find()).toEqual({ key: 'p~3', data: undefined, setAside: 'newer' });
  stored.set('p~3', fixture('progress'));
  expect(find()).toEqual({ key: 'p~3', data: JSON.parse(fixture('progress')).data });
});

test('a backup of version 1 merges with what is there, and twice is as once', () => {
  const saves = readBackup(read('v1/backup.json'));
  const theirs = JSON.parse(new Map(saves).get('theme/week/')).data;
  const later = {
    ...theirs,
    name: 'Renamed',
    changed: theirs.changed + 1,
    words: [{ id: 'new', word: 'Uhu', hint: '' }],
  };
  const stored = new Map([
    ['theme/week/', JSON.stringify({ version: 1, data: later })],
    ['settings', '{"version":1,"data":{"scheme":"light"}}'],
    ['classic', 'damaged'],
  ]);
  const { changes, unreadable } = restore(saves, stored, NOW);
  const data = (key) => JSON.parse(changes.get(key)).data;
  expect(unreadable).toBe(0);
  expect(data('theme/week/')).toMatchObject({
    name: 'Renamed',
    words: [...later.words, ...theirs.words].map(({ word, hint }) => ({ word, hint })),
  });
  expect(data('settings')).toMatchObject({ scheme: 'light', layout: 'azerty' });
  expect(data('classic~2').best).toBe(7);
  expect(restore(saves, new Map([...stored, ...changes]), NOW).changes).toEqual(new Map());
});

test('a theme’s game type and drawing travel in its file', () => {
  const presets = { play: 'write', drawing: 'gT1.02AABB' };
  const theme = { ...readThemeFile(JSON.parse(read('v1/theme.json')), ''), presets };
  expect(readThemeFile(JSON.parse(writeThemeFile(theme)), '').presets).toEqual(presets);
});

test('a theme file needs no ids', () => {
  expect(readThemeFile(JSON.parse(read('v1/theme.json')), 'given')).toEqual({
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

test('theme, assignment and result links of version 2 open', () => {
  const link = (kind) => read(`v2/${kind}-link.txt`);
  const words = [
    { word: 'Bär', hint: 'bear', picture: '🐻' },
    { word: 'Fahrrad', hint: 'bicycle' },
  ];
  const theme = { language: 'de', hintLanguage: 'en', words };
  expect(readThemeLink(link('theme'))).toMatchObject({ theme, presets: { play: 'write' } });
  expect(readAssignment(link('assignment'))).toMatchObject({
    theme,
    children: [{ name: 'Zoë' }, { name: 'Ben' }],
  });
  const { book } = readResult(link('result'));
  for (const kind of ['result', 'short-result'])
    expect(readResult(link(kind)).resultIn(book)).toEqual({
      id: expect.stringMatching(/^p\./),
      name: 'Zoë',
      outcomes: [
        { won: true, misses: 0, hinted: false },
        { won: false, misses: 1, hinted: false, written: 'Farrad' },
      ],
    });
});

test('links of version 3 open, with their ids', () => {
  const link = (kind) => read(`v3/${kind}-link.txt`);
  expect(readThemeLink(link('theme'))).toMatchObject({
    theme: {
      changed: 1_800_000_009_123,
      words: [
        { id: 'becuase', word: 'because', edited: { word: 1_800_000_009_000 } },
        { id: 'apple', hint: 'An apple a day' },
      ],
    },
    presets: { limit: 9 },
  });
  expect(readAssignment(link('assignment')).children).toEqual([{ id: 'k3j2h4', name: 'Zoë' }]);
  const { book } = readResult(link('result'));
  for (const kind of ['result', 'short-result'])
    expect(readResult(link(kind)).resultIn(book)).toMatchObject({
      child: 'k3j2h4',
      outcomes: [{ written: 'becos' }, { won: true }],
    });
  expect(readLeg(link('challenge'))).toMatchObject({ revision: { answer: 'a1b2', at: 1.8e12 } });
});

test('assignment, result and challenge links of version 1 open', () => {
  const link = (kind) => read(`v1/${kind}-link.txt`);
  const { theme, results } = unseal(MARKBOOK_SAVE, fixture('class')).data;
  expect(readAssignment(link('assignment'))).toEqual({
    theme,
    terms: { limit: 9, figure: 'balloons' },
  });
  const { book, resultIn } = readResult(link('result'));
  expect([resultIn(book)]).toEqual(results);
  expect(readLeg(link('challenge')).secret).toEqual({
    word: 'Größe',
    hint: 'Steht im Pass',
    language: 'de',
  });
});

test('a Hindi round that was saved with a key for each syllable goes on', () => {
  const saved = JSON.parse(fixture('classic'));
  Object.assign(saved.data.round, { tried: ['पा'], draft: null });
  Object.assign(saved.data.round.puzzle, { word: 'पानी', language: 'hi', keys: ['पा', 'नी'] });
  expect(blanks(unseal(CLASSIC_SAVE, JSON.stringify(saved)).data.round)).toEqual(['न']);
});

function restore(backup, stored, now) {
  return mergeSaves(openSaves(CATALOGUE, backup, stored), stored, now);
}
