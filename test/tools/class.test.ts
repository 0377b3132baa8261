// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { readAssignment, writeAssignment } from '../../src/tools/class/links.ts';
import { resultCodes, writeResult } from '../../src/tools/class/result-links.ts';
import { outcomesOf } from '../../src/tools/class/rules/assignment.ts';
import { isIncomplete, resultIdOf } from '../../src/tools/class/rules/marks.ts';
import { yearOf } from '../../src/tools/class/rules/year.ts';
import { PUPIL_SAVE } from '../../src/tools/class/save.ts';
import { themeOf } from '../rules/helpers.ts';
import { done, newDevice, openPage, restore, stored, type, wordIn } from '../stores/device.ts';

vi.setConfig({ testTimeout: 60_000 });

const assignment = readAssignment(
  writeAssignment({ theme: themeOf(['Ei', 'Uhu']), terms: { limit: 6 } }),
);
const marks = (misses) => [0, misses].map((each) => ({ won: true, misses: each, hinted: false }));
const resultOf = (id, name, misses = 0) =>
  writeResult(assignment, { id, name, outcomes: marks(misses) });
const collect = async (game, ...routes) =>
  (await done(game.collect(routes, () => {}))).map(({ kind }) => kind);
const bookOf = (game) => [...game.markbooks.use.getState().entries.values()][0];
const namesIn = (game) => bookOf(game).results.map(({ name }) => name);

async function finish(pupil, name) {
  while (pupil.latest().round) {
    type(pupil, wordIn(pupil));
    await pupil.next();
  }
  if (name) pupil.sign({ name });
  const run = pupil.latest();
  return writeResult(assignment, { id: run.resultId, name, outcomes: outcomesOf(pupil.pack, run) });
}

test('two tablets that were set up from one backup are two pupils', async () => {
  const model = await openPage();
  const begun = model.openAssignment(assignment);
  type(begun, 'x');
  const backup = await done(model.makeBackup());
  const results = [];
  for (const name of ['Mia', 'Ben']) {
    const tablet = await openPage();
    await restore(tablet, backup);
    const pupil = tablet.openAssignment(assignment);
    expect(pupil.latest().round.tried).toEqual(['X']);
    results.push(await finish(pupil, name));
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

test('another name on the same result changes nothing, and an old backup undoes no correction', async () => {
  const game = await openPage();
  await collect(game, resultOf('p', 'Anna'));
  const backup = await done(game.makeBackup());
  expect(await collect(game, resultOf('p', 'Benjamin'))).toEqual(['again']);
  expect(namesIn(game)).toEqual(['Anna']);
  game.editResults([[bookOf(game), bookOf(game).results[0], { name: 'Ann' }]]);
  await restore(game, backup);
  expect(await collect(game, resultOf('p', 'Anna'))).toEqual(['again']);
  expect(namesIn(game)).toEqual(['Ann']);
});

test('a removed result stays removed when its link comes again, until she asks for it', async () => {
  const game = await openPage();
  await collect(game, resultOf('p', 'Anna'));
  game.sendUndoable([game.removing(bookOf(game), bookOf(game).results[0])]);
  expect(await collect(game, resultOf('p', 'Anna'))).toEqual(['wasRemoved']);
  expect(namesIn(game)).toEqual([]);
  await done(game.collect([resultOf('p', 'Anna')], () => {}, { evenIfRemoved: true }));
  expect(namesIn(game)).toEqual(['Anna']);
});

const ROSTER = {
  id: 'b',
  name: '3b',
  children: [
    { id: 'c1', name: 'Jhon' },
    { id: 'c2', name: 'Max' },
  ],
};
const rosterOf = (game) => game.rosters.use.getState().entries.get('b');
const yearIn = (game) =>
  yearOf(rosterOf(game), [bookOf(game)]).map(({ name, status, results }) => [
    name,
    status === 'present',
    Boolean(results[0]),
  ]);

/** A class whose children have each tapped their name. */
async function withResults(device) {
  const game = await openPage(device);
  await done(Promise.all([game.rosters.read(), game.markbooks.read(), game.createRoster(ROSTER)]));
  await done(
    game.assign({ ...assignment, children: ROSTER.children }, { hints: true, roster: 'b' }),
  );
  const sent = readAssignment(bookOf(game).route);
  await collect(
    game,
    ...sent.children.map(({ id, name }) =>
      writeResult(sent, { id, name, child: id, outcomes: marks(0) }),
    ),
  );
  return game;
}

test('a renamed child keeps their results in one write, and a new child gets nobody’s', async () => {
  const device = newDevice();
  const game = await withResults(device);
  const backup = await done(game.makeBackup());
  const books = async () =>
    Object.entries(await stored(device)).filter(([key]) => key.startsWith('class/'));
  const before = await books();
  game.sendUndoable([game.editingChild(ROSTER, ROSTER.children[0], { name: 'John' })]);
  const undo = game.sendUndoable([
    game.editingChild(ROSTER, ROSTER.children[1], { left: game.today() }),
    game.addingChildren(ROSTER, game.newChildren(['Marie'])),
  ]);
  await done();
  expect(yearIn(game)).toEqual([
    ['John', true, true],
    ['Marie', true, false],
    ['Max', false, true],
  ]);
  expect(await books()).toEqual(before);
  await done(undo());
  await restore(game, backup);
  expect(yearIn(game)).toEqual([
    ['John', true, true],
    ['Max', true, true],
  ]);
});

test('two tabs that each add a child keep both', async () => {
  const device = newDevice();
  const [first, second] = [await withResults(device), await openPage(device)];
  first.sendUndoable([first.addingChildren(ROSTER, first.newChildren(['Ada']))]);
  second.sendUndoable([second.addingChildren(ROSTER, second.newChildren(['Ben']), 3)]);
  expect((await stored(device))['roster/b/'].children.map(({ name }) => name)).toEqual([
    'Jhon',
    'Max',
    'Ada',
    'Ben',
  ]);
});

test('deleting a class deletes its names from this device’s own runs, archived or not', async () => {
  const game = await withResults();
  const pupil = game.openAssignment(readAssignment(bookOf(game).route));
  await finish(pupil, '');
  pupil.sign({ name: 'Jhon', child: 'c1' });
  await done(game.archiveFinished([PUPIL_SAVE]));
  const undo = game.deleteRoster(
    rosterOf(game),
    [...game.markbooks.use.getState().entries.values()].filter(({ roster }) => roster === 'b'),
  );
  await done();
  expect(await (await done(game.makeBackup())).text()).not.toContain('Jhon');
  await done(undo());
  expect(pupil.latest().name).toBe('Jhon');
});

test('a child who is deleted with her results is in no backup and no link, until that is undone', async () => {
  const game = await withResults();
  const [book, roster] = [bookOf(game), rosterOf(game)];
  const undo = game.deleteChild(roster, roster.children[0], [book]);
  expect(await (await done(game.makeBackup())).text()).not.toContain('Jhon');
  expect(readAssignment(bookOf(game).route).children).toEqual([ROSTER.children[1]]);
  await done(undo());
  expect([bookOf(game), rosterOf(game)]).toMatchObject([book, roster]);
});

test('a removed result and a deleted assignment come back as they were', async () => {
  const game = await openPage();
  await collect(game, ...['A', 'B', 'C'].map((name) => resultOf(name, name)));
  const book = bookOf(game);
  const undo = game.sendUndoable([game.removing(book, book.results[1])]);
  await done();
  expect(namesIn(game)).toEqual(['A', 'C']);
  await done(undo());
  await done(game.deleteMarkbook(book)());
  expect(bookOf(game)).toEqual(book);
});

test('a restore brings the hints of an assignment that a result link began', async () => {
  const first = await openPage();
  await done(first.markbooks.read());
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
  await done(game.markbooks.read());
  expect(bookOf(game)).toMatchObject({
    route,
    theme: { words: [{ hint: 'A hint' }, { hint: 'A hint' }] },
    results: [{ name: 'Mia' }],
  });
});

test('a signed result takes no other name, and is kept after "Next pupil" until the next has done a word', async () => {
  const device = newDevice();
  const first = (await openPage(device)).openAssignment(assignment);
  await finish(first, '');
  for (const name of ['Anna', 'Ben']) first.sign({ name });
  const finished = first.latest();
  expect(finished.name).toBe('Anna');
  first.nextPupil();
  const pupil = (await openPage(device)).openAssignment(assignment);
  expect(pupil.latest().previous.name).toBe('Anna');
  expect(pupil.latest().previous.outcomes).toEqual(finished.outcomes);
  pupil.act({ type: 'previous-pupil' });
  expect(pupil.latest().round).not.toBeNull();
  type(pupil, wordIn(pupil));
  await pupil.next();
  expect(pupil.latest().previous).toBeUndefined();
});

test('a finished result without a name is not left for the next child to sign', async () => {
  const pupil = (await openPage()).openAssignment(assignment);
  await finish(pupil, '');
  pupil.nextPupil();
  pupil.sign({ name: 'Eve' });
  expect(pupil.latest()).toMatchObject({ name: '', previous: undefined });
});

const FIFTY = themeOf(
  Array.from(
    { length: 50 },
    (_, at) => `Wort${(at * 7919).toString(36).replace(/\d/g, 'ä')}e${'xyz'[at % 3]}`,
  ),
);

test('the short codes of a long list give the same result as its link, in any order', async () => {
  const game = await openPage();
  await done(game.markbooks.read());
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
  const pupil = { id: 'p', name: 'Zoë', child: 'k3j2h4', outcomes };
  const codes = resultCodes(sent, pupil).reverse();
  expect(codes.length).toBeGreaterThan(1);
  expect(Math.max(...codes.map(({ length }) => length))).toBeLessThanOrEqual(210);
  expect(await collect(game, codes[0])).toEqual(['partial']);
  expect(isIncomplete(bookOf(game).results[0], bookOf(game))).toBe(true);
  expect((await collect(game, ...codes.slice(1))).at(-1)).toBe('added');
  expect(bookOf(game).results).toEqual([{ ...pupil, id: resultIdOf('p', outcomes) }]);
  expect(await collect(game, writeResult(sent, pupil))).toEqual(['again']);
  expect(await collect(await openPage(), codes[0])).toEqual(['elsewhere']);
});

test('deleting a class takes its results along, and no others', async () => {
  const game = await openPage();
  const roster = { id: 'b', name: '3b', children: [{ id: 'c', name: 'Mia' }] };
  await done(Promise.all([game.rosters.read(), game.markbooks.read(), game.createRoster(roster)]));
  for (const [day, filed] of [
    [1, 'b'],
    [2, undefined],
    [3, 'b'],
  ])
    await done(game.assign(assignment, { hints: true, day, roster: filed }));
  const days = () => [...game.markbooks.use.getState().entries.values()].map(({ day }) => day);
  const undo = game.deleteRoster(
    rosterOf(game),
    [...game.markbooks.use.getState().entries.values()].filter(({ roster }) => roster === 'b'),
  );
  await done();
  expect(days()).toEqual([2]);
  expect(await (await done(game.makeBackup())).text()).not.toContain('Mia');
  await done(undo());
  expect(days().sort((a, b) => a - b)).toEqual([1, 2, 3]);
  expect([...game.rosters.use.getState().entries.values()]).toEqual([roster]);
});
