// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readThemeLink } from '../../src/formats/theme-link.ts';
import { yearOf } from '../../src/tools/class/rules/year.ts';
import { readLeg } from '../../src/modes/together/leg-link.ts';
import { roundOf, themeOf } from '../rules/helpers.ts';
import {
  breakStorage,
  done,
  mendStorage,
  newDevice,
  openPage,
  restore,
  stored,
  store,
} from './device.ts';

vi.setConfig({ testTimeout: 60_000 });

const sealed = (version, data) => JSON.stringify({ version, data });
const backupOf = (saves) =>
  new Blob([
    JSON.stringify({ format: 'hangman-backup', version: 1, saves: Object.entries(saves) }),
  ]);
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const oldTheme = (words, changed) =>
  sealed(2, {
    ...themeOf([], 'en'),
    words,
    changed,
    folder: '',
    pinned: false,
    presets: {},
    detailsChanged: {},
  });
const typed = (word, changed) => ({
  'theme/t/': oldTheme(
    [
      { id: 'x81kq', word, hint: 'For a reason', changed },
      { id: 'p02ja', word: 'apple', hint: 'An apple a day', changed: 5000 },
    ],
    changed,
  ),
  'progress/t/': sealed(1, { dealt: ['x81kq'], solved: ['x81kq'] }),
});
const fromLink = {
  'theme/t/': oldTheme(
    [
      { id: 'because', word: 'because', hint: 'For a reason' },
      { id: 'apple', word: 'apple', hint: 'An … a day', changed: 9e9 },
    ],
    9e9,
  ),
  'progress/t/': sealed(1, { dealt: ['apple'], solved: ['apple'] }),
};
const pairs = (game) => game.ownThemeById('t').words.map(({ word, hint }) => `${word}: ${hint}`);
const RIGHT = ['because: For a reason', 'apple: An apple a day'];

async function upgraded(saves) {
  const device = newDevice();
  await store(device, saves);
  const game = await openPage(device);
  await done(game.ownThemes.open());
  return [game, device];
}

test('old words get their spelling for an id at the start, and their progress follows', async () => {
  const list = sealed(1, [{ theme: 't', wordId: 'x81kq', spelling: 'because', won: true }]);
  const [, device] = await upgraded({ ...typed('because', 8000), 'list:a': list });
  const migrated = await stored(device);
  expect(migrated).toMatchObject({
    'theme/t/': { words: [{ id: 'because' }, { id: 'apple' }] },
    'progress/t/': { solved: ['because'] },
    'list:a': [{ wordId: 'because' }],
  });
  delete device.local['hangman-device:migrated'];
  await openPage(device);
  expect(await stored(device)).toEqual(migrated);
});

test('a migration that storage refuses changes nothing, and runs when it can', async () => {
  const device = newDevice();
  await store(device, typed('because', 8000));
  const before = await stored(device);
  breakStorage('abort');
  const game = await openPage(device);
  await done(game.ownThemes.open());
  expect(game.useOwnThemes.getState().complete).toBe(false);
  mendStorage();
  expect(await stored(device)).toEqual(before);
  await done(game.ownThemes.open());
  expect(game.ownThemeById('t').words[0].id).toBe('because');
});

test.each([
  ['an older backup of the author’s', typed('because', 8000), typed('becuase', 6000)],
  ['a newer backup of the author’s', typed('becuase', 6000), typed('because', 8000)],
  ['a copy that came by link', typed('because', 8000), fromLink],
  ['the author’s, on a copy that came by link', fromLink, typed('because', 8000)],
])('%s doubles no word and blanks no hint, migrated or not', async (_, mine, theirs) => {
  const migrated = await done((await upgraded(theirs))[0].makeBackup());
  for (const backup of [backupOf(theirs), migrated]) {
    const [game, device] = await upgraded(mine);
    await restore(game, backup);
    expect(pairs(game)).toEqual(RIGHT);
    const ids = game.ownThemeById('t').words.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining((await stored(device))['progress/t/'].solved));
  }
});

test('an old link updates a saved theme by spelling, and its lack of presets erases none', async () => {
  const { theme } = readThemeLink(readFileSync('test/fixtures/v2/theme-link.txt', 'utf8').trim());
  const game = await openPage();
  const words = [{ id: 'a', word: 'Bär', hint: 'old' }];
  await done(game.ownThemes.open());
  await done(game.keepTheme({ ...theme, words, presets: { limit: 9 } }));
  await done(game.updateOwnTheme({ ...theme, presets: {} }));
  expect(game.ownThemeById(theme.id)).toMatchObject({
    words: [{ id: 'a', hint: 'bear' }, { word: 'Fahrrad' }],
    presets: { limit: 9 },
  });
});

test('an old link undoes no edit and removes no word', async () => {
  const game = await openPage();
  const old = themeOf([], 'en', {
    words: ['cat', 'dgo'].map((word) => ({ id: word, word, hint: 'A pet' })),
  });
  await done(game.ownThemes.open());
  await done(game.keepTheme(old));
  game.editTheme(
    't',
    { type: 'write', id: 'dgo', field: 'word', text: 'dog' },
    { type: 'write', id: 'cat', field: 'hint', text: '' },
    { type: 'add', at: 2, entries: [{ id: 'pig', word: 'pig', hint: '' }] },
  );
  await done(game.updateOwnTheme(old));
  expect(pairs(game)).toEqual(['cat: ', 'dog: A pet', 'pig: ']);
});

test('an old duel and an old game of Together are both among the last games', async () => {
  const [match, duel] = ['match', 'duel'].map((key) => fixture(`v1/saves/${key}`));
  const [game, device] = await upgraded({
    match: JSON.stringify(match),
    duel: JSON.stringify(duel),
  });
  const { names, scores, setter, round } = duel.data;
  expect(game.matches.read()).toMatchObject([
    {
      setup: match.data.setup,
      scores: match.data.scores,
      play: match.data.play,
      history: match.data.history,
    },
    {
      setup: { seats: names.map((name) => ({ name })), source: 'sides' },
      scores,
      at: setter,
      play: { round },
    },
  ]);
  expect(Object.keys(await stored(device))).toEqual(['matches']);
});

test('a challenge of version 1 goes on as the first leg of a rally, and a shared theme under its own key', async () => {
  const route = readFileSync('test/fixtures/v1/challenge-link.txt', 'utf8').trim();
  const [challenge, guest] = ['challenge', 'guest'].map((key) => fixture(`v1/saves/${key}`));
  const leg = readLeg(route);
  challenge.data.source.choice = route;
  challenge.data.round = { ...roundOf(leg.secret.word), kind: undefined, tried: ['X'] };
  const [game, device] = await upgraded({
    challenge: JSON.stringify(challenge),
    guest: JSON.stringify(guest),
  });
  expect(game.receiveLeg(leg)[0].round.tried).toEqual(['X']);
  expect(Object.keys(await stored(device)).sort()).toEqual([
    `guest:${guest.data.source.choice}`,
    'rallies',
  ]);
});

const outcomes = [{ won: true, misses: 0, hinted: false }];
const oldClass = (names, handedIn) => ({
  'roster/r/': sealed(1, { id: 'r', name: '3b', pupils: names }),
  'class/t/': sealed(2, {
    theme: themeOf(['Ei']),
    limit: 6,
    roster: 'r',
    route: '',
    pupils: handedIn.map((name, at) => ({ id: `p${at}`, name, outcomes })),
  }),
});

async function yearIn(device) {
  const saves = await stored(device);
  return yearOf(saves['roster/r/'], [saves['class/t/']]).map(({ name, status, results }) => [
    name,
    status === 'present',
    Boolean(results[0]),
  ]);
}

test('old results stay with the children that they were shown under, and a former name is no second child', async () => {
  const [game, device] = await upgraded(oldClass(['John', 'Zoë', 'Mia'], ['John', 'zoe', 'Otto']));
  const year = [
    ['John', true, true],
    ['Zoë', true, true],
    ['Mia', true, false],
    ['Otto', false, true],
  ];
  expect(await yearIn(device)).toEqual(year);
  await restore(game, backupOf(oldClass(['Jhon', 'Zoë', 'Mia'], ['Jhon'])));
  expect(await yearIn(device)).toEqual(year);
});

test('the days of the first release move to a save each, at the start and from a backup', async () => {
  const daily = fixture('v1/saves/daily');
  const days = Object.entries(daily.data);
  const [, started] = await upgraded({ daily: JSON.stringify(daily) });
  const restored = newDevice();
  await restore(await openPage(restored), backupOf({ daily: JSON.stringify(daily) }));
  expect(days.length).toBeGreaterThan(0);
  for (const device of [started, restored]) {
    expect((await stored(device)).daily).toBeUndefined();
    const game = await openPage(device);
    for (const [key, { tried, hinted, status }] of days) {
      const [language, day] = key.split(' ');
      const { puzzle, attempt } = (await done(game.dailyGame(language, Number(day)))).latest();
      const lines = readFileSync(`src/themes/${language}/daily.txt`, 'utf8').trim().split('\n');
      expect(puzzle.words.map(({ word }) => word)).toEqual([
        lines[day % lines.length].split(' ')[2],
      ]);
      expect(attempt).toMatchObject({ words: [{ tried }], single: { hinted }, status });
    }
  }
});
