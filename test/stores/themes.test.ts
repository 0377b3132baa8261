// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { readThemeLink, writeThemeLink } from '../../src/formats/theme-link.ts';
import { themeOf, tryWriting } from '../rules/helpers.ts';
import {
  breakStorage,
  done,
  mendStorage,
  newDevice,
  openPage,
  pass,
  restore,
  stored,
  type,
  wordIn,
} from './device.ts';

vi.setConfig({ testTimeout: 60_000 });

const typed = themeOf(Array.from('abcdefghijkl', (letter) => `Wort${letter}`));
const wordsOf = (game) => game.ownThemeById('t').words.map(({ word }) => word);
const correct = (game, text) =>
  game.editTheme('t', { type: 'write', id: 'w0', field: 'word', text });

async function playing(words, device) {
  const game = await openPage(device);
  await done(game.ownThemes.open());
  await done(game.keepTheme(themeOf(words, 'en')));
  for (const chooser of ['classic', 'wordWize', 'wordMaze']) game.choose(chooser, { theme: 't' });
  return game;
}

test('a theme kept from its link and the author’s backup are the same 12 words, with both their progress', async () => {
  const author = await openPage();
  await done(author.ownThemes.open());
  await done(author.keepTheme(typed));
  await done(author.startPractice([{ theme: 't', wordId: 'w0', write: true }]));
  tryWriting('Worta').forEach(author.practiceGame.act);
  await pass();
  const backup = await done(author.makeBackup());

  const device = newDevice();
  const game = await openPage(device, '2027-01-10T13:00Z');
  await done(game.ownThemes.open());
  await done(game.keepTheme(readThemeLink(writeThemeLink({ theme: typed, presets: {} })).theme));
  await done(game.startPractice([{ theme: 't', wordId: 'w1', write: true }]));
  tryWriting('Wortb').forEach(game.practiceGame.act);
  for (let count = 0; count < 2; count += 1) await restore(game, backup);
  expect(wordsOf(game)).toEqual(typed.words.map(({ word }) => word));
  const standings = await done(
    game.wordsOfThemes(
      await done(game.findThemes('t')),
      '',
      { memories: (await done(game.memories.read())).entries, tries: new Map() },
      game.today(),
    ),
  );
  expect(
    standings.filter(({ standing }) => standing === 'learning').map(({ spelling }) => spelling),
  ).toEqual(['Worta', 'Wortb']);
  expect((await stored(device))['tries/t/']).toHaveLength(2);
});

test('a word that is corrected after it was shared is one word on both devices', async () => {
  const author = await openPage();
  await done(author.ownThemes.open());
  await done(author.keepTheme(themeOf(['becuase', 'apple'], 'en')));
  const link = writeThemeLink({ theme: author.ownThemeById('t'), presets: {} });
  await pass(5);
  correct(author, 'because');
  const backup = await done(author.makeBackup());
  const game = await openPage(newDevice(), '2027-01-10T13:00Z');
  await done(game.ownThemes.open());
  await done(game.keepTheme(readThemeLink(link).theme));
  expect(await restore(game, backup)).toMatchObject({ added: {} });
  expect(wordsOf(game)).toEqual(['because', 'apple']);
});

test('a restore brings back a deleted word and a deleted theme, and says so', async () => {
  const game = await playing(['owl', 'cat']);
  const backup = await done(game.makeBackup());
  game.editTheme('t', { type: 'remove', ids: ['w0'] });
  expect((await restore(game, backup)).added).toEqual({ words: 1 });
  game.deleteThemes([game.ownThemeById('t') ?? { id: 't' }]);
  await pass();
  expect((await restore(game, backup)).added).toEqual({ themes: 1 });
  expect(wordsOf(game).sort()).toEqual(['cat', 'owl']);
});

test('replacing and deleting can be taken back', async () => {
  const device = newDevice();
  const game = await playing(['owl', 'cat'], device);
  const before = (await stored(device))['theme/t/'].words;
  const undoReplace = await done(game.replaceThemes([themeOf(['dog'], 'en')]));
  expect(wordsOf(game)).toEqual(['dog']);
  await done(undoReplace());
  const undoDelete = game.deleteThemes([game.ownThemeById('t') ?? { id: 't' }]);
  await pass();
  expect(await stored(device)).toEqual({
    settings: { choices: { classic: {}, wordWize: {}, wordMaze: {} } },
  });
  await done(undoDelete());
  expect(await stored(device)).toMatchObject({
    'theme/t/': { words: before },
    settings: { choices: { classic: { theme: 't' } } },
  });
});

test('edits that the database has skipped outlast the page', async () => {
  const device = newDevice();
  const first = await playing(['owel'], device);
  breakStorage('throw');
  correct(first, 'owl');
  await pass();

  await done((await openPage(device)).ownThemes.open());
  mendStorage();
  const game = await openPage(device);
  await done(game.ownThemes.open());
  await pass();
  expect(wordsOf(game)).toEqual(['owl']);
  await done(game.takeInLeftovers());
  expect(Object.keys(device.local).join()).not.toContain('outbox');
});

test('undoing new hints keeps what was typed since', async () => {
  const game = await playing(['cat']);
  const undo = await game.fillField('t', 'hint', game.ownThemeById('t').words, ['purrs']);
  correct(game, 'kitten');
  undo();
  expect(game.ownThemeById('t').words).toMatchObject([{ word: 'kitten', hint: 'A hint' }]);
});

test('a corrected word replaces the one that was waiting, in every game', async () => {
  const game = await playing(['owel']);
  const { classicGame, wordWizeGame, practiceGame, wordMazeGame } = game;

  await done(wordWizeGame.settle());
  type(wordWizeGame, 'owel');
  for (const deal of [classicGame.settle, wordWizeGame.next, game.dealIntoMaze]) await done(deal());
  await done(game.startPractice([{ theme: 't', wordId: 'w0' }]));
  correct(game, 'owl');
  for (const follow of [
    classicGame.settle,
    wordWizeGame.settle,
    practiceGame.settle,
    game.followEdits,
  ])
    await done(follow());
  expect([classicGame, wordWizeGame, practiceGame].map(wordIn)).toEqual(['owl', 'owl', 'owl']);
  expect(wordMazeGame.store.getState().game.round.puzzle.word).toBe('owl');
  expect(wordWizeGame.latest().score).toBe(8);
});
