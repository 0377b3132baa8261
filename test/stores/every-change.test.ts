// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { editedAt } from '../../src/rules/words/editing.ts';
import { ownTheme } from '../../src/rules/words/merging.ts';
import { writeResult } from '../../src/tools/class/result-links.ts';
import { after, letters, roundOf, themeOf, tryWriting } from '../rules/helpers.ts';
import {
  breakStorage,
  done,
  mendStorage,
  newDevice,
  occupy,
  openPage,
  pass,
  store,
  stored,
  wordIn,
} from './device.ts';

// What the screen has shown as done outlasts the page. A new kind of change gets a row in CHANGES.

vi.setConfig({ testTimeout: 60_000 });

const THEME = themeOf(['owl', 'cat'], 'en');
const ROSTER = { id: 'r', name: '3b', children: [{ id: 'c', name: 'Mia' }] };
const ASSIGNMENT = { theme: { ...THEME, id: 'a' }, terms: { limit: 6 } };
const outcomes = [0, 1].map((misses) => ({ won: true, misses, hinted: false }));
const resultOf = (name) => writeResult(ASSIGNMENT, { id: name, name, child: 'c', outcomes });

const COLLECTIONS = [
  'ownThemes',
  'markbooks',
  'rosters',
  'memories',
  'firstTries',
  'months',
  'progressByTheme',
];
const only = (collection) => [...collection.use.getState().entries.values()][0];
const shown = (app) => ({
  ...Object.fromEntries(
    COLLECTIONS.map((name) => [
      name,
      JSON.parse(JSON.stringify(Object.fromEntries(app[name].use.getState().entries))),
    ]),
  ),
  learners: app.learners.read(),
  testDay: app.testDayOf('t'),
});
const readAll = (app) => done(Promise.all(COLLECTIONS.map((name) => app[name].read())));

function answer(app, written) {
  const game = app.practiceOf(app.currentLearner());
  tryWriting(written ?? wordIn(game)).forEach(game.act);
}

const CHANGES = {
  'a new theme': (app) => app.keepTheme({ ...THEME, id: 'new' }),
  'a typed hint': (app) =>
    app.editTheme('t', { type: 'write', id: 'w0', field: 'hint', text: 'hoots' }),
  'a new row': (app) =>
    app.editTheme(
      't',
      { type: 'add', at: 2, entries: [{ id: 'n', word: 'fox', hint: '' }] },
      { type: 'finish', id: 'n' },
    ),
  'a removed row': (app) => app.editTheme('t', { type: 'remove', ids: ['w0'] }),
  'a replaced theme': (app) => app.replaceThemes([themeOf(['hen'], 'en')]),
  'an undone replacement': async (app) => {
    const undo = await app.replaceThemes([themeOf(['hen'], 'en')]);
    await app.editTheme('t', { type: 'details', details: { pinned: true } });
    await undo();
  },
  'an update from a link': (app) => app.updateOwnTheme(themeOf(['owl', 'cat', 'hen'], 'en')),
  'a move to a folder': (app) => app.moveThemes([only(app.ownThemes)], 'Year 3'),
  'a deleted theme': (app) => app.deleteThemes([only(app.ownThemes)]),
  'a right answer': (app) => answer(app),
  'a wrong answer': (app) => answer(app, 'x'),
  'a test day': (app) => app.setTestDay('t', 21_000),
  'a named child': (app) => app.nameLearners([{ id: '', name: 'Anna' }]),
  'a removed child': (app) => app.removeLearners(app.learners.read().all),
  'a finished round': (app) =>
    app.recordResult({
      round: after(roundOf('Ei'), letters('ei')),
      source: { theme: 't', name: 'T', wordId: 'w0', choice: '' },
    }),
  'a new class': (app) => app.createRoster({ ...ROSTER, id: 'new' }),
  'a renamed class': (app) => app.renameRoster(ROSTER, '4b'),
  'a new child': (app) => app.sendUndoable([app.addingChildren(ROSTER, app.newChildren(['Ben']))]),
  'a leaver': (app) =>
    app.sendUndoable([app.editingChild(ROSTER, ROSTER.children[0], { left: 5 })]),
  'a deleted child': (app) => app.deleteChild(ROSTER, ROSTER.children[0], [only(app.markbooks)]),
  'a deleted class': (app) => app.deleteRoster(ROSTER, [only(app.markbooks)]),
  'a collected result': (app) => app.collect([resultOf('Ben')], () => {}),
  'a result taken from its child': (app) =>
    app.editResults([[only(app.markbooks), only(app.markbooks).results[0], { child: null }]]),
  'a removed result': (app) =>
    app.sendUndoable([app.removing(only(app.markbooks), only(app.markbooks).results[0])]),
  'a deleted assignment': (app) => app.deleteMarkbook(only(app.markbooks)),
};

const DATABASES = {
  healthy: () => {},
  'busy for ten seconds': (device) => occupy(device, 10),
  failing: () => breakStorage('throw'),
};

async function inUse() {
  const device = newDevice();
  const app = await openPage(device);
  await readAll(app);
  await done(
    Promise.all([
      app.keepTheme(THEME),
      app.createRoster(ROSTER),
      app.collect([resultOf('Mia')], () => {}),
    ]),
  );
  await done(
    app.startPractice(
      THEME.words.map(({ id }) => ({ theme: 't', wordId: id, write: true })),
      'test',
    ),
  );
  answer(app);
  await done(app.practiceOf(app.currentLearner()).next());
  await pass(1);
  return { device, app };
}

describe.each(Object.entries(DATABASES))('with a database that is %s', (_, upset) => {
  test.each(Object.entries(CHANGES))('%s outlasts a reload at once', async (__, change) => {
    const { device, app } = await inUse();
    const before = shown(app);
    await upset(device);
    await change(app);
    const seen = shown(app);
    expect(seen).not.toEqual(before);

    const reloaded = await openPage(device, new Date());
    await pass(11);
    mendStorage();
    await readAll(reloaded);
    expect(shown(reloaded)).toEqual(seen);

    await done(reloaded.takeInLeftovers());
    await readAll(reloaded);
    expect(shown(reloaded)).toEqual(seen);
    expect(Object.keys(device.local).join()).not.toContain('outbox');
  });
});

const write = (app, text) => app.editTheme('t', { type: 'write', id: 'w0', field: 'hint', text });

test('an edit from a closed tab does not overwrite a later one', async () => {
  const { device, app } = await inUse();
  await write(app, 'old');
  await write(await openPage(device), 'new');
  expect((await stored(device))['theme/t/'].words[0].hint).toBe('new');
});

test('a change that was committed but is still in the outbox is not applied again', async () => {
  const { device, app } = await inUse();
  await CHANGES['a new row'](app);
  const outbox = Object.entries(device.local).filter(([key]) => key.includes('outbox'));
  await pass(1);
  Object.assign(device.local, Object.fromEntries(outbox));

  const reloaded = await openPage(device);
  await readAll(reloaded);
  expect(only(reloaded.ownThemes).words).toHaveLength(3);
  await done(reloaded.takeInLeftovers());
  expect((await stored(device))['theme/t/'].words).toHaveLength(3);
});

test('a change too large for the outbox shows only once it is committed', async () => {
  const { app } = await inUse();
  const large = { ...themeOf(Array.from({ length: 4000 }, (_, at) => `word${at}`)), id: 'large' };
  breakStorage('abort');
  expect(await done(app.keepTheme(large))).toBe(false);
  expect([app.ownThemeById('large'), app.useNotices.getState().includes('not-saved')]).toEqual([
    undefined,
    true,
  ]);
  mendStorage();
  expect(await done(app.keepTheme(large))).toBe(true);
  expect(app.ownThemeById('large').words).toHaveLength(4000);
});

test('a waiting change of version 1 is applied', async () => {
  const { device } = await inUse();
  device.local['hangman-outbox:00000001-a'] = readFileSync('test/fixtures/v1/outbox.json', 'utf8');
  await done((await openPage(device)).takeInLeftovers());
  expect(await stored(device)).toMatchObject({
    'theme/t/': { words: [{ hint: 'hoots' }, {}] },
    'progress/t/': { solved: ['w0'] },
  });
});

test('what the last release’s open tab saves beside a newer theme is taken in', async () => {
  const { device, app } = await inUse();
  const old = only(app.ownThemes);
  await CHANGES['a new row'](app);
  await pass(2);
  const now = Date.now();
  const words = [{ ...old.words[0], hint: 'hoots', edited: { hint: now } }];
  await store(device, {
    'theme/t/~2': JSON.stringify({
      version: 3,
      data: { ...old, words, changed: now, edited: { words: now } },
    }),
  });

  await done(app.takeInLeftovers());
  expect(only(app.ownThemes).words).toMatchObject([
    { word: 'owl', hint: 'hoots' },
    { word: 'fox' },
  ]);
  expect(await stored(device)).not.toHaveProperty(['theme/t/~2']);
});

test.each([0, 1, 2, 3])(
  'an older release’s journal doubles no row of which %i edits were saved',
  async (saved) => {
    const edits = [
      { type: 'add', at: 2, entries: [{ id: 'new', word: 'f', hint: '' }] },
      { type: 'write', id: 'new', field: 'word', text: 'fox' },
      { type: 'finish', id: 'new', as: 'fox' },
    ];
    const device = newDevice();
    const sealed = (data) => JSON.stringify({ version: 3, data });
    await store(device, {
      'theme/t/': sealed(editedAt(ownTheme(THEME, 1), edits.slice(0, saved), 2)),
      edits: sealed([['t', edits]]),
    });
    await openPage(device);
    const saves = await stored(device);
    expect([saves.edits, saves['theme/t/'].words.map(({ word }) => word)]).toEqual([
      undefined,
      ['owl', 'cat', 'fox'],
    ]);
  },
);

test('a backup has no photo of a deleted theme, and a running round keeps the one that was replaced', async () => {
  const { device, app } = await inUse();
  const [first, second] = await done(
    Promise.all(['AAAA', 'BBBB'].map((data) => app.saveMedia(`data:image/png;base64,${data}`))),
  );
  const give = (text) =>
    app.editTheme(
      't',
      ...THEME.words.map(({ id }) => ({ type: 'write', id, field: 'photo', text })),
    );
  await give(first);
  app.choose('classic', { theme: 't' });
  await done(app.classicGames.guess.settle());
  await give(second);
  await pass(1);

  const later = await openPage(device);
  await done(later.deleteUnusedMedia());
  expect(await done(later.readMedia(first))).toContain('AAAA');
  later.deleteThemes([THEME]);
  expect(await (await done(later.makeBackup())).text()).not.toContain('base64');
});
