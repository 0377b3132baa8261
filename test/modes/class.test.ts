// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { readAssignment, writeAssignment, writeResult } from '../../src/modes/class/links.ts';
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
  await done(first.assign(first.listingOf(themeOf(['Ei', 'Uhu'])), { limit: 6 }, true));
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
