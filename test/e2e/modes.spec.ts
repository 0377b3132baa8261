import { dailyPuzzle, solveDaily } from './daily.ts';
import { packLink } from '../../src/formats/link.ts';
import {
  answer,
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  next,
  open,
  overflow,
  pattern,
  pickTheme,
  round,
  test,
  win,
} from './game.ts';
import { chooseFile, device, download, importText } from './teacher.ts';

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily puzzle resumes over midnight, builds a streak and is shared unspoilt', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2027-04-03T23:59+13:00');
    await open(page, { url: './#/daily', settings: { limit: 13 } });
    await expect(page.getByRole('status')).toContainText('9 lives left');
    await guess(page, 'q');
    await page.clock.setFixedTime('2027-04-04T00:01+13:00');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByRole('banner')).toContainText('3 April');
    await page.reload();
    await expect(page.getByRole('banner')).toContainText('4 April');
    await button(page, 'Finish yesterday’s puzzle').click();
    await expect(page.getByRole('banner')).toContainText('3 April');
    await solveDaily(page, '2027-04-03');
    await button(page, 'Play today’s puzzle').click();
    await expect(round(page)).toHaveAttribute('data-status', 'playing');
    await solveDaily(page, '2027-04-04');
    await page.reload();
    await expect(round(page)).toHaveAttribute('data-status', 'won');
    await expect(page.getByRole('banner').getByRole('definition')).toHaveText(['2']);
    // The clocks go back that night.
    await expect(page.getByRole('region', { name: 'Misses' })).toContainText(
      /^You.*Computer.*Next puzzle in 24 h 59 min$/,
    );
    await expectAccessible(page);
    await button(page, 'Share').click();
    await expect(page.getByRole('textbox')).toHaveValue(
      /^Hangman 2027-04-04 \(EN\)\n(🟩\n){5}🟩 🔗\nSolved with 0 misses\nI beat the computer!\nhttp:\S+#\/daily\/2027-04-04\/en$/u,
    );
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /Earlier days/ }).click();
    await expectAccessible(page);
    await page.getByRole('link', { name: '2 April, not played' }).click();
    await expect(round(page)).toHaveAttribute('data-status', 'playing');
    await solveDaily(page, '2027-04-02');
    await expect(page.getByRole('banner').getByRole('definition')).toHaveText(['3']);
  });

  test('a shared daily link opens the same word in another language and time zone', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2027-04-03T12:00+13:00');
    await open(page, { url: './#/daily/2027-04-04/en', settings: { wordLanguage: 'de' } });
    await round(page).waitFor();
    await solveDaily(page, '2027-04-04');
    await expect(round(page)).toHaveAttribute('data-status', 'won');
    await expect(round(page)).toHaveAttribute('data-misses', '0');
  });

  test('a daily round that was left open gives way to the next morning’s', async ({ page }) => {
    await page.clock.setFixedTime('2027-04-03T20:00+13:00');
    await open(page, { url: './#/daily' });
    await round(page).waitFor();
    await guess(page, 'q');
    await page.clock.setFixedTime('2027-04-04T08:00+13:00');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByRole('banner')).toContainText('4 April');
  });
});

test('the daily puzzle’s link is named on a small phone, and a loss shows the words that were left', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime('2027-04-06T12:00Z');
  const { key, words } = dailyPuzzle('2027-04-06');
  await open(page, { url: './#/daily' });
  await guess(page, words[0]);
  await page.getByRole('button', { name: /Name the link/ }).click();
  for (const name of ['zzz', key]) {
    await page.getByRole('textbox').fill(name);
    await expect(page.locator('[data-link]')).toHaveCount(0);
    await page.keyboard.press('Enter');
    await expect(round(page)).toHaveAttribute('data-misses', name === key ? '0' : '1');
  }
  await page.reload();
  await expect(page.locator('[data-link]')).toHaveAttribute('data-link', key);
  await button(page, 'Next word').click();
  const listed = page.getByRole('list', { name: 'The words so far' }).getByRole('listitem');
  await expect(listed).toHaveText(words.slice(0, 1));
  await guess(page, 'qxzjvwykfbgmpdhc'.replace(new RegExp(`[${words[1]}]`, 'gi'), ''));
  await expect(listed).toHaveText(words);
  await expect(round(page)).toHaveAttribute('data-misses', '9');
  await expectAccessible(page);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
});

test('the calendar of a friend’s link is that of the link’s language', async ({ page }) => {
  await page.clock.setFixedTime('2027-04-06T12:00Z');
  await open(page, { url: './#/daily/2027-04-06/de' });
  await guess(page, 'q');
  await page.getByRole('button', { name: /Earlier days/ }).click();
  await expect(page.locator('option:checked')).toHaveText('Deutsch');
  await expect(page.getByRole('link', { name: '6 April, started' })).toHaveAttribute(
    'href',
    /06\/de$/,
  );
});

async function practiseTheme(page, list) {
  await open(page, { url: './#/themes' });
  await importText(page, list);
  await goTo(page, 'Practice');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice');
  await pickTheme(page, /Week 12/);
  await page.getByRole('button', { name: /^Practise \d/ }).click();
}

test('practice outlasts an edit and has it due the next day', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-10T12:00Z');
  await practiseTheme(page, 'owel - hoots');
  await expect(page.getByRole('main')).toContainText('hoots');
  await expect(page.locator('.balloons')).toBeVisible();
  await page.keyboard.type('owel\n');
  await button(page, 'Finish').click();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(page.getByText(/Next practice: Monday,? 11 January/)).toBeVisible();
  await expectAccessible(page);
  await goTo(page, 'My themes');
  await page.getByRole('link', { name: 'Week 12' }).click();
  await page.getByLabel('Word, row 1').fill('owl');
  await goTo(page, 'Practice');
  await page.getByText('See each word').click();
  // What she wrote is no evidence for the corrected spelling.
  await expect(page.getByRole('listitem')).toHaveText([/^owl Not tried yet/]);
  await page.clock.setFixedTime('2027-01-11T12:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Practise 1 word')).toBeVisible();
});

test('a challenge of the first release is a rally’s first leg, and resumes', async ({ page }) => {
  await open(page, { url: `./#/${packLink('c', JSON.stringify(['Öl', '', 'de']))}` });
  await expect(page.locator('[data-letter]')).toHaveCount(30);
  await guess(page, 'lx');
  await page.reload();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  expect(await pattern(page)).toBe('_L');
  await guess(page, 'ö');
  await button(page, 'Choose the next word').click();
  await button(page, 'Create link').click();
  await expect(page.getByText('Nothing to guess')).toBeVisible();
});

test('statistics count the rounds, travel in a backup and lead to practice', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page);
  const lost = await answer(page);
  await button(page, 'Give up').click();
  await next(page);
  await win(page);
  await goTo(page, 'Statistics');
  await expect(page.getByRole('definition')).toHaveText(['2', '1', '1', '1']);
  await expect(page.getByRole('row', { name: 'Not solved 1' })).toBeVisible();
  await expectAccessible(page);
  await goTo(page, 'Settings');
  const backup = await download(page, 'Back up everything');

  const other = await device(browser, baseURL);
  await open(other, { url: './#/settings' });
  for (let count = 0; count < 2; count += 1)
    await chooseFile(other, 'Restore', await backup.path());
  await other.getByText('Restored').waitFor();
  await goTo(other, 'Statistics');
  await expect(other.getByRole('definition').first()).toHaveText('2');
  await other.getByRole('link', { name: 'Practise these words' }).click();
  await expect(other.locator('.flash-card')).toHaveText(lost);
  await other.close();
});

test('an earlier day is shared with its date, and leads on to today', async ({ page }) => {
  await page.clock.setFixedTime('2027-04-04T12:00Z');
  await open(page, { url: './#/daily/2027-04-03' });
  await guess(page, 'q');
  await page.goto('./#/daily/2027-04-01');
  await page.reload();
  await round(page).waitFor();
  await solveDaily(page, '2027-04-01');
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(/#\/daily\/2027-04-01\/en$/);
  await page.keyboard.press('Escape');
  await button(page, 'Play today’s puzzle').click();
  await expect(page.getByRole('banner')).toContainText('4 April');
});

test('practice offers no difficulty, since it asks every word', async ({ page }) => {
  await open(page, { url: './#/practice' });
  await page.getByRole('button', { name: /Choose a theme/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Word language');
  await expect(page.getByRole('dialog')).not.toContainText('Difficulty');
});

test('"Back to the game" leads to the game that was played, after a reload too', async ({
  page,
}) => {
  await open(page, { url: './#/wordwize' });
  await goTo(page, 'Settings');
  await page.reload();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.getByText('Letter Box')).toBeVisible();
});

test('German HANG-MAN says that its words are English', async ({ page }) => {
  await open(page, { url: './#/hang-man', settings: { language: 'de', wordLanguage: 'de' } });
  await page.keyboard.press('Space');
  await expect(page.getByText('Wörter auf Englisch', { exact: true })).toBeVisible();
});
