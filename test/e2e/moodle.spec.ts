import { readFileSync } from 'node:fs';
import { button, expect, round, test } from './game.ts';
import { host, LIST, moveOn, packed, playWord, SCHOOL } from './packing.ts';

/**
 * A SCORM runtime with Moodle's habits. It stores what is written in any mode, sends only what has
 * changed since the last commit, whether or not that arrived, takes a score
 * for a number, and can be initialised only once.
 */
function moodle({ stored, core }) {
  window.server = stored;
  const values = {
    'cmi.core.lesson_status': 'not attempted',
    'cmi.core.credit': 'credit',
    ...stored,
    ...core,
  };
  let sent = { ...values };
  let state = 'new';
  const count = () =>
    Object.keys(values).filter((name) => /interactions\.\d+\.id$/.test(name)).length;
  const running =
    (work, otherwise) =>
    (...args) =>
      state === 'running' ? work(...args) : otherwise;
  const commit = running(() => {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    sent = { ...values };
    if (window.lose) return window.lose === 'silently' ? 'true' : 'false';
    Object.assign(window.server, Object.fromEntries(changed));
    return 'true';
  }, 'false');
  window.API = {
    LMSInitialize() {
      if (state !== 'new') throw new Error('Initialised twice');
      state = 'running';
      return 'true';
    },
    LMSGetValue: running((name) => (name.endsWith('_count') ? count() : (values[name] ?? '')), ''),
    LMSSetValue: running((name, value) => {
      if (Number(/interactions\.(\d+)/.exec(name)?.[1]) > count()) return 'false';
      values[name] = name.includes('.score.') ? Number(value) : value;
      return 'true';
    }, 'false'),
    LMSCommit: commit,
    LMSFinish() {
      const result = commit();
      state = 'finished';
      return result;
    },
  };
}

async function school(page, info) {
  const pageOf = (text) => readFileSync(packed(info, 'game.html', [], text));
  await host(page, {
    '': '<iframe width="340" height="600"></iframe>',
    game: pageOf(LIST),
    corrected: pageOf(LIST.replace('has stripes', 'is striped')),
    longer: pageOf(`${LIST}\nbadger - digs`),
    other: '<p>Another page',
  });
  const frame = page.frameLocator('iframe');
  const server = () => page.evaluate(() => window.server);
  const show = (file) =>
    page.locator('iframe').evaluate((element, src) => (element.src = src), file);
  return {
    frame,
    server,
    show,
    inFrame: (work) => page.frames()[1].evaluate(work),
    launch: async (file, stored = {}, core = {}) => {
      await page.goto(SCHOOL);
      await page.evaluate(moodle, { stored, core });
      await show(file);
      await frame.locator('h1').waitFor();
    },
    play: async (words) => {
      for (let count = 0; count < words; count += 1) {
        await playWord(page, frame);
        await moveOn(frame);
      }
    },
    grade: async () => {
      const stored = await server();
      return [Number(stored['cmi.core.score.raw']), stored['cmi.core.lesson_status']];
    },
  };
}

const FINISHED = [67, 'completed'];

test('a corrected hint costs no pupil their place, and no new version a finished grade', async ({
  page,
}, info) => {
  const { frame, launch, play, inFrame, server, grade } = await school(page, info);
  await launch('game');
  await play(2);
  await inFrame(() => dispatchEvent(new PageTransitionEvent('pagehide')));
  await launch('corrected', await server());
  await play(1);
  expect(await grade()).toEqual(FINISHED);
  const stored = await server();
  expect(
    [0, 1, 2].map((at) => stored[`cmi.interactions.${at}.correct_responses.0.pattern`]),
  ).toEqual(['ox', 'owl', 'zebra']);
  await launch('game', stored);
  await moveOn(frame);
  await expect(frame.getByText('You solved 2 of 3 words.')).toBeVisible();
  await launch('longer', stored);
  await expect(frame.getByText('Practice, not graded', { exact: true })).toBeVisible();
  await frame.locator('h1').click();
  await page.keyboard.type('cfhijkmnp');
  await expect(round(frame)).toHaveAttribute('data-status', 'lost');
  expect(await server()).toEqual(stored);
});

test('a preview is not the graded try', async ({ page }, info) => {
  const { launch, play, server } = await school(page, info);
  await launch('game', {}, { 'cmi.core.lesson_mode': 'browse', 'cmi.core.credit': 'no-credit' });
  await play(3);
  expect(await server()).toEqual({});
});

test('the game goes on reporting after its frame is reloaded, and after Back', async ({
  page,
}, info) => {
  const { frame, launch, play, show, inFrame, grade } = await school(page, info);
  await launch('game');
  await play(1);
  await Promise.all([page.waitForEvent('framenavigated'), inFrame(() => location.reload())]);
  await play(1);
  await show('other');
  await frame.getByText('Another page').waitFor();
  await inFrame(() => history.back());
  await frame.locator('h1').waitFor();
  // As when the platform's page is put into the back-forward cache, and comes back from it.
  for (const target of [page, page.frames()[1]])
    await target.evaluate(() =>
      dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })),
    );
  await play(1);
  expect(await grade()).toEqual(FINISHED);
});

for (const how of ['openly', 'silently'])
  test(`a grade arrives although the last commit is lost ${how}`, async ({ page }, info) => {
    const { frame, launch, inFrame, server, grade } = await school(page, info);
    await launch('game');
    // The last word has to be a win, or the grade would not change with it.
    for (let count = 0; count < 3; count += 1) {
      await page.evaluate((lose) => (window.lose = lose), count === 2 && how);
      await playWord(page, frame, { winning: true });
      if (count < 2) await moveOn(frame);
    }
    await expect(frame.getByText('Your grade has not reached')).toHaveCount(
      Number(how === 'openly'),
    );
    await page.evaluate(() => (window.lose = false));
    await button(frame, 'Finish').click();
    await inFrame(() => dispatchEvent(new PageTransitionEvent('pagehide')));
    if (how === 'silently') await launch('game', await server());
    expect(await grade()).toEqual([100, 'completed']);
    await expect(frame.getByText('Your grade has not reached')).toHaveCount(0);
  });

test('pupils who share a tab each see their own result', async ({ page }, info) => {
  const { frame, launch, play, server } = await school(page, info);
  await launch('game', {}, { 'cmi.core.student_id': 'bob' });
  await play(3);
  const bobs = await server();
  await launch('game', {}, { 'cmi.core.student_id': 'ann' });
  await play(3);
  await button(frame, 'Start again').click();
  await playWord(page, frame);

  await launch('game', bobs, { 'cmi.core.student_id': 'bob' });
  await expect(frame.getByText('Practice, not graded')).toBeVisible();
  await expect(frame.getByRole('button', { name: 'Next word' })).toHaveCount(0);
  await expect(frame.getByText(/You solved 2 of 3 words|Finish/)).toBeVisible();
});

test('a pupil who starts again on a changed list is graded on that list', async ({
  page,
}, info) => {
  const { frame, launch, grade } = await school(page, info);
  await launch('game', {
    'cmi.core.lesson_status': 'incomplete',
    'cmi.core.score.raw': 67,
    'cmi.suspend_data': '["old","a","00.",null,2]',
  });
  await playWord(page, frame, { winning: true });
  expect(await grade()).toEqual([33, 'incomplete']);
});
