// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { readAssignment, writeAssignment } from '../../src/modes/class/links.ts';
import { resultCodes, writeResult } from '../../src/modes/class/result-links.ts';
import { outcomesOf } from '../../src/modes/class/rules/assignment.ts';
import { themeOf } from '../rules/helpers.ts';
import { done, newDevice, openPage, restore, type, wordIn } from '../stores/device.ts';

vi.setConfig({ testTimeout: 60_000 });

const assignment = readAssignment(
  writeAssignment({ theme: themeOf(['Ei', 'Uhu']), terms: { limit: 6 } }),
);
const marks = (misses) => [0, misses].map((each) => ({ won: true, misses: each, hinted: false }));
const resultOf = (id, name, misses = 0) =>
  writeResult(assignment, { id, name, outcomes: marks(misses) });
const collect = async (game, ...routes) =>
  (await done(game.collect(routes, () => {}))).map(({ kind }) => kind);
const bookOf = (game) => [...game.useMarkbooks.getState().entries.values()][0];
const namesIn = (game) => bookOf(game).pupils.map(({ name }) => name);

function finish(pupil, name) {
  while (pupil.run.read().round) {
    type(pupil.round, wordIn(pupil.round));
    pupil.next();
  }
  const run = pupil.run.read();
  return writeResult(assignment, { id: run.resultId, name, outcomes: outcomesOf(pupil.pack, run) });
}

test('two tablets that were set up from one backup are two pupils', async () => {
  const model = await openPage();
  const begun = model.openAssignment(assignment);
  type(begun.round, 'x');
  const backup = await done(model.makeBackup());
  const results = [];
  for (const name of ['Mia', 'Ben']) {
    const tablet = await openPage();
    await restore(tablet, backup);
    const pupil = tablet.openAssignment(assignment);
    expect(pupil.run.read().round.tried).toEqual(['X']);
    results.push(finish(pupil, name));
  }
  const teacher = await openPage();
  expect(await collect(teacher, ...results)).toEqual(['added', 'added']);
  expect(namesIn(teacher)).toEqual(['Mia', 'Ben']);
});

test('so are two different results under one id, as an older release makes them', async () => {
  expect(await collect(await openPage(), resultOf('p', 'Mia', 1), resultOf('p', 'Ben', 2))).toEqual(
    ['added', 'added'],
  );
});

test('a corrected name is taken, and neither the old link nor an old backup undoes a correction', async () => {
  const game = await openPage();
  await collect(game, resultOf('p', 'Mai'));
  const backup = await done(game.makeBackup());
  expect(await collect(game, resultOf('p', 'Mia'), resultOf('p', 'Mai'))).toEqual([
    'renamed',
    'again',
  ]);
  expect(namesIn(game)).toEqual(['Mia']);
  await done(game.renameResult(bookOf(game), bookOf(game).pupils[0], 'Mia K.'));
  await restore(game, backup);
  expect(await collect(game, resultOf('p', 'Mia'))).toEqual(['again']);
  expect(namesIn(game)).toEqual(['Mia K.']);
});

test('a removed result and a deleted assignment come back as they were', async () => {
  const game = await openPage();
  await collect(game, ...['A', 'B', 'C'].map((name) => resultOf(name, name)));
  const book = bookOf(game);
  const undo = game.removeResult(book, book.pupils[1]);
  await done();
  expect(namesIn(game)).toEqual(['A', 'C']);
  await done(undo());
  await done(game.deleteMarkbook(book)());
  expect(bookOf(game)).toEqual(book);
});

test('a restore brings the hints of an assignment that a result link began', async () => {
  const first = await openPage();
  await done(
    first.assign({ theme: themeOf(['Ei', 'Uhu']), terms: { limit: 6 } }, { hints: true, day: 1 }),
  );
  const { route } = bookOf(first);
  const backup = await done(first.makeBackup());
  const game = await openPage();
  await collect(
    game,
    writeResult(readAssignment(route), { id: 'p', name: 'Mia', outcomes: marks(0) }),
  );
  await restore(game, backup);
  await done(game.readMarkbooks());
  expect(bookOf(game)).toMatchObject({
    route,
    theme: { words: [{ hint: 'A hint' }, { hint: 'A hint' }] },
    pupils: [{ name: 'Mia' }],
  });
});

test('"Next pupil" can be undone, after a reload too, until the next pupil has done a word', async () => {
  const device = newDevice();
  const first = (await openPage(device)).openAssignment(assignment);
  finish(first, 'Mia');
  const finished = first.run.read();
  first.nextPupil();
  const pupil = (await openPage(device)).openAssignment(assignment);
  pupil.previousPupil();
  expect(pupil.run.read()).toEqual(finished);
  pupil.nextPupil();
  type(pupil.round, wordIn(pupil.round));
  pupil.next();
  expect(pupil.run.read().previous).toBeUndefined();
});

const FIFTY = themeOf(
  Array.from(
    { length: 50 },
    (_, at) => `Wort${(at * 7919).toString(36).replace(/\d/g, 'ä')}e${'xyz'[at % 3]}`,
  ),
);

test('the short codes of a long list give the same result as its link, in any order', async () => {
  const game = await openPage();
  await done(
    game.assign({ theme: FIFTY, terms: { limit: 9, play: 'write' } }, { hints: true, day: 1 }),
  );
  const sent = readAssignment(bookOf(game).route);
  const outcomes = sent.theme.words.map(({ word }, at) => ({
    won: false,
    misses: 1,
    hinted: false,
    written: at % 9 ? `${word.slice(0, 2)}${(at * 104_729).toString(36)}${word.slice(4)}` : '',
  }));
  const pupil = { id: 'p', name: 'Zoë', outcomes };
  const codes = resultCodes(sent, pupil).reverse();
  expect(codes.length).toBeGreaterThan(1);
  expect(Math.max(...codes.map(({ length }) => length))).toBeLessThanOrEqual(210);
  expect(await collect(game, codes[0])).toEqual(['partial']);
  expect((await collect(game, ...codes.slice(1))).at(-1)).toBe('added');
  expect(bookOf(game).pupils).toEqual([pupil]);
  expect(await collect(game, writeResult(sent, pupil))).toEqual(['again']);
  expect(await collect(await openPage(), codes[0])).toEqual(['elsewhere']);
});

test('deleting a class takes its results along, and no others', async () => {
  const game = await openPage();
  const roster = { id: 'b', name: '3b', pupils: ['Mia'] };
  await done(game.keepRoster(roster));
  for (const [day, filed] of [
    [1, 'b'],
    [2, undefined],
    [3, 'b'],
  ])
    await done(game.assign(assignment, { hints: true, day, roster: filed }));
  const days = () => [...game.useMarkbooks.getState().entries.values()].map(({ day }) => day);
  const undo = await done(game.deleteRoster(roster));
  await done();
  expect(days()).toEqual([2]);
  expect(JSON.stringify(await done(game.makeBackup()))).not.toContain('Mia');
  await done(undo());
  expect(days().sort((a, b) => a - b)).toEqual([1, 2, 3]);
  expect([...game.useRosters.getState().entries.values()]).toEqual([roster]);
});
