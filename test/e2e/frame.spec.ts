import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { themeOf } from '../rules/helpers.ts';
import {
  answer,
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  next,
  open,
  round,
  test,
  win,
  workerReady,
} from './game.ts';

const rowOfKeys = (page) => page.locator('.tile-row').first();

for (const settings of [{}, { language: 'de' }, { language: 'de', skin: 'spectrum' }]) {
  test(`the menu fits a phone and says how things stand: ${JSON.stringify(settings)}`, async ({
    page,
  }) => {
    await open(page, { word: 'ox', settings, saves: { stars: { 'en-animals': ['cleared'] } } });
    await guess(page, 'a');
    await page.getByRole('button', { name: /^Men[uü]/ }).click();
    await expect(page.locator('.menu .status')).toHaveText([
      /progress|läuft/i,
      /(Stage|Etappe) 2/,
      /open|offen/,
    ]);
    expect(
      await page.locator('.dialog-body').evaluate((body) => body.scrollHeight - body.clientHeight),
    ).toBe(0);
  });
}

test('the Arcade has the four games with their best scores', async ({ page }) => {
  const saves = {
    'high-scores': { munchie: 2860, wordMaze: 0 },
    scores: [{ id: 'a', name: '', score: 77 }],
  };
  await open(page, { saves });
  await goTo(page, 'Arcade');
  await expect(page.getByRole('main').getByRole('link')).toHaveText([
    /^HANG-MAN.*No score/,
    /^WordWize.*Best: 77/,
    /^Munchie Man.*Best: 2,860/,
    /^Word Maze.*No score/,
  ]);
  await page.getByRole('link', { name: 'WordWize' }).click();
  await expect(page.locator('.candle[data-lit]')).toHaveCount(9);
  const word = await answer(page, 'wordwize');
  await guess(
    page,
    Array.from('qjx').find((key) => !word.toLowerCase().includes(key)),
  );
  await expect(page.locator('.candle[data-lit]')).toHaveCount(8);
  await expect(page.locator('.gallows')).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a newcomer is offered another keyboard once, after the first result', async ({ page }) => {
    await open(page, { word: 'ox', settings: { offered: false } });
    // The offer loads after the first round shows, with what starts the worker.
    await workerReady(page);
    await guess(page, 'o');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await guess(page, 'x');
    await expect(button(page, 'Next word')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await next(page);
    await expect(rowOfKeys(page)).toHaveText('QWERTZUIOP');
    await button(page, 'QWERTY').click();
    await expect(rowOfKeys(page)).toHaveText('QWERTYUIOP');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('an offer that is passed over does not come back', async ({ page }) => {
    await open(page, { word: 'ox', settings: { offered: false } });
    await workerReady(page);
    await win(page);
    await next(page);
    await button(page, 'QWERTY').waitFor();
    await win(page);
    await page.reload();
    await page.waitForLoadState('networkidle');
    await button(page, 'Next word').click();
    await expect(round(page)).toHaveAttribute('data-status', 'playing');
    await win(page);
    await goTo(page, 'Statistics');
    await expect(page.getByRole('term')).toHaveText([
      'Words played',
      /^Solved/,
      'Streak in Classic',
      'Best streak',
    ]);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('a shared list has its scene, a letter for a word without a hint, and an end', async ({
  page,
}) => {
  const words = ['cat', 'dog'].map((word) => ({ id: word, word, hint: '' }));
  const theme = themeOf([], 'en', { words, scene: 'space' });
  await open(page, { url: `./#/${writeThemeLink({ theme, presets: {} })}` });
  await expect(page.locator('[data-scene=space]')).toBeAttached();
  await expect(page.getByRole('region', { name: 'Help' }).getByRole('button')).toHaveText([
    'Hint a letter, costs a life',
    'Solve',
  ]);
  const missed = await answer(page, 'guest');
  await button(page, 'Give up').click();
  await next(page);
  await win(page, 'guest');
  await button(page, 'See how you did').click();
  await expect(page.getByText('You solved 1 of 2 words.')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([missed]);
  await expectAccessible(page);
  await expect(button(page, 'Try the missed words again')).toBeFocused();
  await next(page);
  expect(await win(page, 'guest')).toBe(missed);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Every word solved!' })).toBeVisible();
});
