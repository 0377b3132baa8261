import { solveDaily } from './daily.ts';
import {
  answer,
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  hesitate,
  next,
  open,
  overflow,
  pickTheme,
  round,
  test,
  win,
} from './game.ts';
import { cutText } from './cut-text.ts';

const score = async (page) => Number(await page.locator('[data-score]').textContent());

async function lose(page) {
  await button(page, 'Give up').click();
  await page.keyboard.press('Shift');
  await button(page, 'Give up').click();
}

for (const skin of ['modern', 'spectrum'])
  test(`a run scores, dares and ends on its card, and a later one beats it, in the ${skin} skin`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, { settings: { skin, clock: false } });
    await expect(page.locator('[data-worth]')).toHaveText('Worth 60');
    await expect(page.locator('[data-hints]')).toHaveAttribute('data-hints', '3');
    const first = await win(page);
    const points = await score(page);
    await expect(round(page)).toContainText(`+${points} points`);
    await next(page);
    await lose(page);
    await page.reload();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(
      `${points} points Your best run`,
    );
    await expect(round(page)).toContainText(`${first} ${points}`);
    await button(page, 'Play again').click();
    await expect(page.locator('[data-score]')).toHaveText('0');
    await expect(page.locator('[data-best]')).toHaveText(`Best: ${points}`);

    for (let wins = 1; wins <= 5; wins += 1) {
      await win(page);
      if (wins < 5) await next(page);
    }
    await button(page, 'Dare for triple').click();
    await expectAccessible(page);
    await button(page, 'I dare').click();
    await expect(page.locator('.banner')).toContainText('×3');
    await page.reload();
    await expect(page.locator('.banner')).toContainText('×3');
    const best = await score(page);
    await lose(page);
    await expect(round(page)).toContainText('New best score!');
    await expect(page.locator('.run-score li')).toHaveText([String(best), String(points)]);
    await expectAccessible(page);
    expect([await overflow(page), await cutText(page)]).toEqual([{ x: 0, y: 0 }, []]);
    await button(page, 'Share').click();
    await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`${best} points for 5 words`));
    await page.keyboard.press('Escape');
    await goTo(page, 'Statistics');
    await expect(page.getByRole('definition')).toHaveText(['8', '6', '0', '5']);
  });

test('another theme ends a run only after a question, and its score counts', async ({ page }) => {
  await open(page);
  await win(page);
  await next(page);
  const word = await answer(page);
  await pickTheme(page, /^Space/);
  await hesitate(page);
  await button(page, 'Finish it first').click();
  await page.reload();
  expect(await win(page)).toBe(word);
  await next(page);
  await expect(page.locator('[data-hints]')).toBeVisible();
  await pickTheme(page, /^Food/);
  await hesitate(page);
  await button(page, 'End the run').click();
  await expect(page.locator('.clue')).toContainText('Food');
  await expect(page.locator('[data-score]')).toHaveText('0');
  await pickTheme(page, /^All themes/);
  await expect(page.locator('[data-best]')).toHaveText('Best: 120');
});

test('after 15 wins a run says that its lives are halved, and ends in its own top five', async ({
  page,
}) => {
  await open(page);
  for (let wins = 1; wins <= 15; wins += 1) {
    await win(page);
    if (wins < 15) await next(page);
  }
  await expect(page.getByRole('heading', { level: 2 })).toContainText(
    'From now on, 3 lives for each word.',
  );
  await next(page);
  await page.reload();
  await expect(round(page)).toContainText('3 lives left');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await lose(page);
  await expect(round(page)).toContainText('Your top five with 6 lives');
});

test('a word of a run gives its hint as text, and then a letter for a life', async ({ page }) => {
  await open(page);
  const hint = page.getByRole('button', { name: /^Hint/ });
  await hint.dblclick();
  await expect(page.locator('[data-hints]')).toHaveAttribute('data-hints', '2');
  await expect(page.locator('.picture')).toHaveCount(0);
  await expect(round(page)).toHaveAttribute('data-misses', '0');
  await hesitate(page);
  await hint.click();
  await expect(page.locator('[data-worth]')).toHaveAttribute('data-worth', '50');
});

test('the daily puzzle keeps a tally against the computer, and the shared text says who won', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-04-06T12:00Z');
  // Sunday belongs to the week before.
  await open(page, { url: './#/daily/2027-04-04' });
  const unused = async () =>
    page.locator('[data-letter][data-state=unused]').last().getAttribute('data-letter');
  while ((await round(page).getAttribute('data-status')) !== 'lost') {
    await guess(page, await unused());
  }
  await page.goto('./#/daily');
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  await solveDaily(page, '2027-04-06');
  await expect(page.locator('.tally')).toHaveText('This week: you 1, computer 0. In all: 1 to 1.');
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(/I beat the computer!/);
});

test('a daily link says when its day has not come, and which language it counts for', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-04-06T12:00Z');
  await open(page, { url: './#/daily/2027-04-09/en' });
  await expect(page.getByText('The puzzle for 9 April has not come yet.')).toBeVisible();
  await page.goto('./#/daily/2027-04-06/de');
  await expect(page.getByText('counts for your days in a row in German')).toBeVisible();
});
