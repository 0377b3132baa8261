import { button, expect, goTo, open, round, test } from './game.ts';
import { importText } from './teacher.ts';

const MUNCHIE = { url: './#/munchie' };
const expectState = (page, state) =>
  expect(page.getByRole('main')).toHaveAttribute('data-state', state);

/** From the start it is four dots to the wall, either way. */
const scores = (page, points) => expect(page.locator('[data-score]')).toHaveText(String(points));

test('keys steer by position, pause holds, and the high score is kept', async ({ page }) => {
  await open(page, MUNCHIE);
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { key: 'q', code: 'KeyA' })),
  );
  await expectState(page, 'ready');
  await scores(page, 40);
  await page.keyboard.press('Escape');
  await expectState(page, 'paused');
  await button(page, 'Carry on').click();
  await button(page, 'Pause').click();
  await expectState(page, 'paused');
  await page.keyboard.press('ArrowDown');
  await expectState(page, 'running');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectState(page, 'paused');
  const score = await page.locator('[data-score]').textContent();
  await page.reload();
  await expect(page.getByRole('definition')).toHaveText(['0', '3', '1', score]);
});

for (const [name, pad] of Object.entries({
  stick: { axes: [-0.9, 0.2], buttons: [] },
  pad: { axes: [0, 0], buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === 14 })) },
})) {
  test(`a gamepad’s ${name} steers`, async ({ page }) => {
    await open(page, MUNCHIE);
    await page.evaluate((pad) => (navigator.getGamepads = () => [null, pad]), pad);
    await scores(page, 40);
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 300 } });

  test('a swipe steers and does not scroll', async ({ page, context }) => {
    await open(page, MUNCHIE);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Input.synthesizeScrollGesture', {
      x: 40,
      y: 240,
      yDistance: -100,
      gestureSourceType: 'touch',
    });
    await expectState(page, 'running');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('the pad steers', async ({ page }) => {
    await open(page, MUNCHIE);
    await button(page, 'Left').tap();
    await scores(page, 40);
  });
});

test('leaving the screen stops the loop and pauses the game', async ({ page }) => {
  await open(page, MUNCHIE);
  await button(page, 'Steer to start').click();
  await scores(page, 40);
  await goTo(page, 'Settings');
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  const frames = await page.evaluate(async () => {
    const original = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked += 1) && original(callback);
    for (let count = 0; count < 5; count += 1) await new Promise((resolve) => original(resolve));
    return asked;
  });
  expect(frames).toBe(0);
  await page.goBack();
  await expectState(page, 'paused');
});

test('Word Maze plays a teacher’s theme, and eating a letter is a guess', async ({ page }) => {
  test.slow();
  await open(page, { url: './#/themes' });
  await importText(page, 'owl - hoots at night');
  await button(page, 'Play').click();
  await goTo(page, 'Word Maze');
  await expect(page.locator('.hint')).toHaveText('hoots at night');
  await expect(page.getByText(/Letters in the maze/)).toContainText(/\b[OWL]\b/);
  for (const pressed of ['true', 'false']) {
    await button(page, 'Relaxed speed').click();
    await expect(button(page, 'Relaxed speed')).toHaveAttribute('aria-pressed', pressed);
  }
  // The misses will not do as a sign, since a ghost's catch counts as one too.
  const said = () => page.getByRole('status').first().textContent();
  // Round and round the bottom and the top, past most places where a letter can lie.
  const tour = 'Down Left Up Right Up Left Up Right Down Left Down Right Down Left Up Right'.split(
    ' ',
  );
  for (let step = 0; !/in the word/.test(await said()); step += 1) {
    await page.keyboard.press(`Arrow${tour[step % tour.length]}`, { delay: 900 });
    if (await button(page, 'Play again').count()) await button(page, 'Play again').click();
  }
  const misses = await round(page).getAttribute('data-misses');
  const score = await page.locator('[data-score]').textContent();
  expect(Number(misses) + Number(score)).toBeGreaterThan(0);
});
