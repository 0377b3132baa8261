// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writeResult } from '../../src/tools/class/result-links.ts';
import { after, letters, roundOf, themeOf } from '../rules/helpers.ts';
import {
  breakStorage,
  done,
  FAULTS,
  mendStorage,
  newDevice,
  openPage,
  pass,
  restore,
  stored,
  type,
  wordIn,
} from './device.ts';

vi.setConfig({ testTimeout: 120_000 });

const assignment = { theme: themeOf(['Ei', 'Uhu']), terms: { limit: 6 } };
const outcomes = [0, 2].map((misses) => ({ won: true, misses, hinted: false }));
const resultOf = (number) =>
  writeResult(assignment, { id: `p${number}`, name: `P${number}`, outcomes });
const numbers = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const finished = (wordId) => ({
  round: after(roundOf('Ei'), letters('ei')),
  source: { theme: 't', name: 'T', wordId, choice: '' },
});

test.each(FAULTS)(
  '25 results and two more are 27, though storage is %s in between',
  async (kind) => {
    const device = newDevice();
    await done((await openPage(device)).collect(numbers(0, 25).map(resultOf), () => {}));
    const game = await openPage(device);
    breakStorage(kind, 3);
    const receipts = [];
    for (const number of [25, 26])
      await done(game.collect([resultOf(number)], (_, { kind }) => (receipts[number - 25] = kind)));
    await pass(70);
    expect((await stored(device))['class/t/'].results).toHaveLength(27);
    expect(receipts).toEqual(['added', 'added']);
    expect(game.useNotices.getState()).toEqual([]);
  },
);

test('while storage is full nothing claims to be saved, and all is once there is room', async () => {
  const device = newDevice();
  const game = await openPage(device);
  breakStorage('full');
  expect(await done(game.collect([resultOf(1)], () => {}))).toMatchObject([{ kind: 'unsaved' }]);
  await done(game.keepTheme(themeOf(['Aal'])));
  game.changeSettings({ limit: 9 });
  expect(game.useNotices.getState()).toEqual(['cannot-save']);
  const backup = await (await done(game.makeBackup())).text();
  for (const part of ['"settings"', 'P1', 'Aal']) expect(backup).toContain(part);
  expect(await stored(device)).toEqual({});
  mendStorage();
  await pass(20);
  expect(Object.keys(await stored(device))).toEqual(['settings', 'class/t/', 'theme/t/']);
  expect(game.useNotices.getState()).toEqual([]);
});

test('a database that opens and then stalls gets a notice, and the change once it answers', async () => {
  const device = newDevice();
  const game = await openPage(device);
  await done(game.keepTheme(themeOf(['Aal'])));
  await pass(1);
  breakStorage('stalled');
  game.deleteThemes([{ id: 't' }]);
  await pass(10);
  expect(game.useNotices.getState()).toEqual([]);
  await pass(7);
  expect(game.useNotices.getState()).toEqual(['cannot-save']);
  mendStorage();
  await pass(20);
  expect(await stored(device)).toEqual({});
  expect(game.useNotices.getState()).toEqual([]);
});

test.each(['full', 'abort', 'throw'])(
  'an assignment that storage refuses (%s) is not made, then or later',
  async (kind) => {
    const device = newDevice();
    const game = await openPage(device);
    breakStorage(kind);
    expect(await done(game.assign(assignment, { hints: true }))).toBeUndefined();
    mendStorage();
    await pass(20);
    expect(await stored(device)).toEqual({});
  },
);

test('what cannot be read is not called empty, and makes no backup', async () => {
  const device = newDevice();
  await done((await openPage(device)).keepTheme(themeOf(['Aal'])));
  await pass(1);
  const game = await openPage(device);
  breakStorage('throw');
  await done(Promise.all([game.ownThemes.open(), game.markbooks.read()]));
  expect([game.useOwnThemes, game.markbooks.use].map((store) => store.getState().complete)).toEqual(
    [false, false],
  );
  expect(await done(game.readStatistics())).toBeNull();
  await expect(done(game.findTheme('t'))).rejects.toBeInstanceOf(game.UnreadError);
  expect(await done(game.makeBackup())).toBe('unavailable');
  mendStorage();
  expect(await done(game.findTheme('t'))).toMatchObject({ name: 'T' });
});

test('a restore that storage refuses says so, and leaves no half of itself', async () => {
  const author = await openPage();
  for (const id of 'ab') await done(author.keepTheme(themeOf(['Aal'], 'de', { id })));
  author.changeSettings({ limit: 9 });
  const backup = await done(author.makeBackup());
  const device = newDevice();
  const game = await openPage(device);
  for (const [kind, fault] of [
    ['full', 'full'],
    ['abort', 'unavailable'],
    ['throw', 'unavailable'],
  ]) {
    breakStorage(kind);
    expect(await restore(game, backup)).toBe(fault);
    mendStorage();
    expect(await stored(device)).toEqual({});
  }
  expect(await restore(game, backup)).toEqual({
    added: { themes: 2 },
    unreadable: 0,
    unwritten: false,
  });
});

test('a backup is restored up to the size at which one is written', async () => {
  const game = await openPage();
  const backup = await done(game.makeBackup());
  const sized = (size) => Object.defineProperty(backup.slice(), 'size', { value: size });
  expect(await restore(game, sized(209e6))).toMatchObject({ unreadable: 0 });
  expect(await restore(game, sized(501e6))).toBe('too-large');
  const size = vi.spyOn(Blob.prototype, 'size', 'get').mockReturnValue(501e6);
  expect(await done(game.makeBackup())).toBe('too-large');
  size.mockRestore();
});

test('a round is counted even if the page closes before the database has it', async () => {
  const device = newDevice();
  const first = await openPage(device);
  breakStorage('throw');
  first.recordResult(finished('w'));
  await pass(2);
  mendStorage();
  const game = await openPage(device);
  expect(await done(game.readStatistics())).toMatchObject({ games: 1 });
  await done(game.takeInLeftovers());
  expect(await stored(device)).toMatchObject({ 'progress/t/': { solved: ['w'] } });
});

test('a streak outlasts a start at which it could not be read', async () => {
  const device = newDevice();
  const first = await openPage(device);
  await done(first.classicGame.settle());
  type(first.classicGame, wordIn(first.classicGame));
  breakStorage('unreadable');
  const game = await openPage(device);
  await done(game.classicGame.settle());
  expect(game.classicGame.latest().best).toBe(0);
  mendStorage();
  await pass(20);
  expect((await stored(device)).classic).toMatchObject({ streak: 1, best: 1 });
  expect(game.classicGame.store.getState().game.best).toBe(1);
});

const WORK = {
  collect: (game, number) => game.collect([resultOf(number)], () => {}),
  round: (game, number) => game.recordResult(finished(`w${number}`)),
  deal: (game, number) => game.markDealt({ theme: 'deck', wordId: `w${number}` }),
  keep: (game, number) =>
    game.keepTheme(themeOf([`Wort${'e'.repeat(number)}`], 'de', { id: `t${number % 2}` })),
  edit: (game, number) =>
    game.editTheme('t', {
      type: 'add',
      at: 0,
      entries: [{ id: `n${number}`, word: 'x', hint: '' }],
    }),
  remove: (game, number) =>
    void game.deleteThemes([game.ownThemeById(`t${number % 2}`) ?? { id: `t${number % 2}` }]),
  setting: (game, number) =>
    game.changeSettings(number % 2 ? { volume: number / 10 } : { sound: number < 5 }),
  score: (game, number) =>
    game.highScores.change((best) => ({ ...best, munchie: best.munchie + number })),
};

async function run(steps, withFailures) {
  const device = newDevice();
  const earlier = await openPage(device);
  await done(earlier.keepTheme(themeOf(['Aal'])));
  for (const work of Object.values(WORK)) await done(work(earlier, 10));
  const game = await openPage(device);
  await done(game.ownThemes.open());
  for (const { work, number, fault, times, seconds } of steps) {
    if (withFailures && fault) breakStorage(fault, times);
    // Nobody waits for storage, so both runs do the same work at the same times.
    await vi.advanceTimersByTimeAsync(1);
    void WORK[work](game, number);
    await pass(seconds);
  }
  mendStorage();
  await pass(70);
  return { stored: await stored(device), notices: game.useNotices.getState() };
}

test('random work under random failures ends as it would without them', async () => {
  const step = fc.record({
    work: fc.constantFrom(...Object.keys(WORK)),
    number: fc.nat(9),
    fault: fc.option(fc.constantFrom(...FAULTS), { freq: 2 }),
    times: fc.integer({ min: 1, max: 8 }),
    seconds: fc.nat(2),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), async (steps) => {
      expect(await run(steps, true)).toEqual(await run(steps, false));
    }),
    {
      seed: Number(process.env.FAILURE_SEED ?? 1982),
      numRuns: Number(process.env.FAILURE_RUNS ?? 20),
    },
  );
});
