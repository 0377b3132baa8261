import {
  button,
  expect,
  goTo,
  guess,
  hesitate,
  next,
  open,
  pattern,
  pickTheme,
  round,
  streak,
  test,
  tile,
  win,
} from './game.ts';

test('the page opens in a round, wins build a streak and giving up ends it', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page);
  await win(page);
  await expect(page.locator('canvas')).toBeVisible();
  await button(page, 'Next word').click();
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  await win(page);
  await expect(streak(page)).toHaveText('2');
  await expect(page.locator('canvas')).toHaveCount(0);
  await next(page);
  await button(page, 'Give up').click();
  await page.getByRole('group').getByRole('button', { name: 'Give up' }).click();
  await next(page);
  await expect(streak(page)).toHaveText('0');
});

test('the answer is not in the page before the end', async ({ page }) => {
  await open(page, { word: 'quokka' });
  await guess(page, 'kbcdef');
  expect(await pattern(page)).toBe('___KK_');
  expect(await page.content()).not.toMatch(/quokka/i);
  await expect(tile(page, 'K')).toHaveAttribute('data-state', 'hit');
  await expect(tile(page, 'B')).toHaveAttribute('data-state', 'miss');
  await guess(page, 'g');
  await expect(round(page)).toHaveAttribute('data-status', 'lost');
  await expect(round(page)).toHaveAttribute('data-misses', '6');
  expect(await pattern(page)).toBe('quokka');
});

test('a late letter and a held Enter leave the result standing', async ({ page }) => {
  await open(page, { word: 'ox' });
  await guess(page, 'o');
  await tile(page, 'X').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await guess(page, 'abc');

  await goTo(page, 'Classic');
  await expect(round(page)).toHaveAttribute('data-status', 'won');
  await button(page, 'Next word').focus();
  await next(page);
  await expect(page.locator('[data-letter]:not([data-state="unused"])')).toHaveCount(0);
});

for (const [moment, shown] of [
  ['the last guess', '[data-status=won]'],
  ['the result', '.verdict'],
]) {
  test(`an Enter just as ${moment} shows goes on, whatever had the focus`, async ({ page }) => {
    await open(page, { word: 'ox' });
    await guess(page, 'o');
    await button(page, 'Sound').focus();
    await page.evaluate((shown) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(shown)) return;
        observer.disconnect();
        const enter = new KeyboardEvent('keydown', {
          key: 'Enter',
          bubbles: true,
          cancelable: true,
        });
        // A real Enter that nobody takes presses the focused button.
        if (document.activeElement.dispatchEvent(enter)) document.activeElement.click();
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    }, shown);
    await guess(page, 'x');
    await expect(streak(page)).toHaveText('1');
    await expect(round(page)).toHaveAttribute('data-status', 'playing');
  });
}

test('a tile guesses on release, so a finger can slide off', async ({ page }) => {
  await open(page, { word: 'ox' });
  await tile(page, 'Q').hover();
  await page.mouse.down();
  await tile(page, 'M').hover();
  await page.mouse.up();
  await expect(round(page)).toHaveAttribute('data-misses', '0');
});

test('a begun round outlasts a change of theme, limit and screen, and says so', async ({
  page,
}) => {
  await open(page, { word: 'ox' });
  await guess(page, 'a');
  await page.getByRole('button', { name: /Choose a theme/ }).click();
  await expect(page.getByText('Finish your current word first.')).toBeVisible();
  await page.keyboard.type('bcd');
  await page.getByRole('button', { name: /^Space/ }).click();
  await expect(page.getByRole('banner')).toContainText('Next: Space');
  await goTo(page, 'Settings');
  await page.getByRole('radio', { name: '13' }).check();
  await page.goBack();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  expect(await win(page)).toBe('ox');
  await next(page);
  await expect(page.getByRole('status')).toContainText(/New word: Space, .* 13 lives left/);
});

test('the picker counts what has been solved', async ({ page }) => {
  await open(page, { settings: { theme: 'en-animals' } });
  await win(page);
  await page.getByRole('button', { name: /Choose a theme/ }).click();
  await expect(page.getByRole('button', { name: /^Animals/ })).toContainText(/1 of \d{3} solved/);
});

test('settings change the round and outlast a reload', async ({ page }) => {
  await open(page, { word: 'Oslo', url: './#/settings' });
  for (const name of ['AZERTY', 'Dark', 'As written', 'Balloons']) {
    await page.getByRole('radio', { name }).check();
    await hesitate(page);
  }
  await page.reload();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.locator('[data-letter]').first()).toHaveText('A');
  await guess(page, 'ox');
  expect(await pattern(page)).toBe('O__o');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByText('Balloons, 1 of 6 popped')).toBeAttached();
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('both languages start German and then change apart', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('[data-letter]')).toHaveCount(30);
    await goTo(page, 'Einstellungen');
    await page.getByLabel('Menüsprache').selectOption('English');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await page.goBack();
    await pickTheme(page, /^Tiere/);
    await expect(page.locator('[data-letter]')).toHaveCount(26);
  });
});

for (const figure of ['gallows', 'balloons']) {
  for (const limit of [6, 9, 13]) {
    test(`each of ${limit} misses changes the picture of the ${figure}`, async ({ page }) => {
      await open(page, { word: 'zoo', settings: { figure, limit } });
      await page.locator(`.${figure}`).last().waitFor();
      // The scene and the figure's poses come when the page is idle.
      await page.locator('[data-scene]').waitFor();
      await page.locator('[data-gesture]').waitFor({ state: 'attached' });
      const picture = async () => (await page.locator('.stage').screenshot()).toString('base64');
      const pictures = [await picture()];
      // Once everything is painted, only a miss changes the picture.
      await expect.poll(async () => pictures[0] === (pictures[0] = await picture())).toBe(true);
      for (const letter of 'abcdefghijklm'.slice(0, limit)) {
        await guess(page, letter);
        await expect(page.locator('.stage')).toContainText(`${pictures.length} of ${limit}`);
        pictures.push(await picture());
      }
      expect(new Set(pictures).size).toBe(limit + 1);
    });
  }
}
