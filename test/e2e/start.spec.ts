import { answer, button, expect, guess, open, test, tile } from './game.ts';

const shift = (page) =>
  page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise((resolve) => requestAnimationFrame(resolve));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

const textTop = (slot) =>
  slot.evaluate((element) => {
    const range = document.createRange();
    range.selectNode(document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode());
    return range.getBoundingClientRect().top;
  });

test('a newcomer can guess before the type has loaded, and the letter stays put', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const held = [];
  await page.route('**/*.woff2', (route) => void held.push(route));
  await page.goto('./', { waitUntil: 'commit' });
  await tile(page, 'E').waitFor();
  const first = tile(page, (await answer(page))[0].toUpperCase());
  await first.click();
  await expect(first).toHaveAttribute('data-state', 'hit');
  await expect(button(page, 'Menu')).toBeHidden();
  const slot = page.locator('[data-slot]').first();
  const top = await textTop(slot);
  for (const route of held) await route.continue();
  await page.clock.resume();
  await expect(button(page, 'Menu')).toBeVisible();
  expect(await textTop(slot)).toBe(top);
});

for (const skin of ['modern', 'spectrum']) {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1920, 1080],
  ]) {
    test(`nothing moves as the ${skin} skin starts at ${width} × ${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      async function expectCalmStart() {
        await expect(page.getByRole('heading', { name: 'Hangman' })).toBeFocused();
        expect(await shift(page)).toBe(0);
      }
      await open(page, { settings: { skin } });
      await expectCalmStart();
      await guess(page, 'e');
      await page.reload();
      await expectCalmStart();
      await page.getByRole('button', { name: /hint/ }).click();
      await page.reload();
      await expectCalmStart();
    });
  }
}

test.describe('a tab opened in the background', () => {
  test.use({ serviceWorkers: 'allow' });

  test('is whole and installs without a frame', async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      window.requestAnimationFrame = () => 0;
    });
    await open(page);
    await expect(button(page, 'Menu')).toBeAttached();
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), {
        timeout: 30_000,
      })
      .toBe('activated');
  });
});
