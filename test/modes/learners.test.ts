// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { writeBackup } from '../../src/formats/backup.ts';
import { progressId } from '../../src/modes/practice/save.ts';
import { ownTheme } from '../../src/rules/words/merging.ts';
import { themeOf, tryWriting } from '../rules/helpers.ts';
import { done, newDevice, openPage, pass, restore, store, stored } from '../stores/device.ts';

vi.setConfig({ testTimeout: 60_000 });

const THEME = themeOf(['owl'], 'en');
const names = (app) => app.learners.read().all.map(({ name }) => name);
const idOf = (app, wanted) => app.learners.read().all.find(({ name }) => name === wanted).id;
const readAll = (app) => done(Promise.all([app.memories.read(), app.firstTries.read()]));

/** For each child, what she has written. */
async function written(app) {
  const [, { entries }] = await readAll(app);
  return app.learners
    .read()
    .all.map(({ id, name }) =>
      [name, ...(entries.get(progressId(id, 't')) ?? []).map((each) => each.written)].join(' '),
    );
}

async function misspell(app, answer) {
  await done(app.startPractice([{ theme: 't', wordId: 'w0', write: true }], 'test'));
  tryWriting(answer).forEach(app.practiceOf(app.currentLearner()).act);
  await pass(1);
}

async function family([first, second], now) {
  const app = await openPage(newDevice(), now);
  await readAll(app);
  await done(app.keepTheme(THEME));
  await misspell(app, `${first}1`);
  const unnamed = await done(app.makeBackup());
  await done(
    app.nameLearners([
      { id: '', name: first },
      { id: `${second}-id`, name: second },
    ]),
  );
  app.switchLearner(`${second}-id`);
  await misspell(app, `${second}2`);
  return { app, unnamed, backup: await done(app.makeBackup()) };
}

test('the children of two devices stay apart until a person joins them, and then stay joined', async () => {
  const { backup } = await family(['Ben', 'Anna'], '2027-01-09T12:00Z');
  const { app } = await family(['Anna', 'Ben']);
  await restore(app, backup);
  expect(await written(app)).toEqual(['Anna Anna1', 'Ben Ben2', 'Ben Ben1', 'Anna Anna2']);

  const [anna, , , other] = app.learners.read().all;
  await done(app.joinLearners(anna, other));
  await restore(app, backup);
  expect(await written(app)).toEqual(['Anna Anna2 Anna1', 'Ben Ben2', 'Ben Ben1']);
});

test('a backup from before she had a name is still hers', async () => {
  const { app, unnamed } = await family(['Anna', 'Ben']);
  await restore(app, unnamed);
  expect(await written(app)).toEqual(['Anna Anna1', 'Ben Ben2']);
});

test('each child has her own test day, and a removed child is in no backup until that is undone', async () => {
  const { app } = await family(['Mia', 'Tom']);
  app.setTestDay('t', 100);
  app.switchLearner(idOf(app, 'Mia'));
  app.setTestDay('t', undefined);
  const undo = app.removeLearners(app.learners.read().all.slice(0, 1));
  expect([names(app), app.testDayOf('t')]).toEqual([['Tom'], 100]);
  expect(await (await done(app.makeBackup())).text()).not.toContain('Mia');
  await done(undo());
  expect(await written(app)).toEqual(['Tom Tom2', 'Mia Mia1']);
});

const sealed = (version, data) => JSON.stringify({ version, data });
const progressOf = (id, answer) => ({
  [`tries/${id}/`]: sealed(1, [{ wordId: 'w0', at: answer.length, day: 0, written: answer }]),
  [`memories/${id}/`]: sealed(2, [{ wordId: 'w0', step: 0, due: 0, day: 0 }]),
});
const RELEASED = {
  learners: sealed(1, {
    current: 'b',
    all: [
      { id: '', name: 'Mia', theme: 't', edited: { name: 5 } },
      { id: 'b', name: 'Ben', theme: null },
    ],
  }),
  settings: sealed(3, { choices: { practice: { theme: 'en-food' } } }),
  'test-days': sealed(1, [{ id: 't', day: 100 }]),
  'theme/t/': sealed(3, ownTheme(THEME, 1)),
  ...progressOf('t', 'oul'),
  ...progressOf('b:t', 'owll'),
  ...progressOf('gone:t', 'howls'),
};

test('the last release’s children keep their words, lists and test days, also from its backup', async () => {
  const device = newDevice();
  await store(device, RELEASED);
  const app = await openPage(device);
  await restore(app, new Blob(writeBackup(Object.entries(RELEASED))));
  expect(await written(app)).toEqual(['Mia oul', 'Ben owll']);
  expect(JSON.stringify(await stored(device))).not.toContain('howls');
  expect([app.currentLearner(), app.choiceFor('practice:b').theme]).toEqual(['b', 'en-food']);
  app.switchLearner(idOf(app, 'Mia'));
  expect([app.choiceFor(`practice:${app.currentLearner()}`).theme, app.testDayOf('t')]).toEqual([
    't',
    100,
  ]);
});

test('every child’s tries and memories follow a word whose id changes on a restore', async () => {
  const app = await openPage();
  const theme = (id) =>
    ownTheme({ ...THEME, words: [{ id, word: 'owl', hint: '' }], formerIds: [['x', id]] }, 1);
  await done(app.keepTheme(theme('owl')));
  await restore(
    app,
    new Blob(writeBackup(Object.entries({ ...RELEASED, 'theme/t/': sealed(3, theme('w0')) }))),
  );
  const ids = (await readAll(app)).flatMap(({ entries }) =>
    [...entries.values()].flat().map(({ wordId }) => wordId),
  );
  expect(ids).toEqual(['owl', 'owl', 'owl', 'owl']);
});
