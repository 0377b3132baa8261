import { button, expect, goTo, open, round, test, win } from './game.ts';
import { cells, chooseFile, device, download, importText } from './teacher.ts';

// What an edit to a theme does to the rest of the game.

async function write(page, list) {
  await open(page, { url: './#/themes' });
  await importText(page, list);
  return page.url();
}

test('a corrected word replaces the one that was waiting to be guessed', async ({ page }) => {
  const editor = await write(page, 'owel - hoots');
  await button(page, 'Play').click();
  await expect(page.locator('[data-slot]')).toHaveCount(4);
  await page.goto(editor);
  await page.getByLabel('Word, row 1').fill('owl');
  await goTo(page, 'Classic');
  await expect(page.locator('[data-slot]')).toHaveCount(3);
});

test('trying a theme out follows a change of its name', async ({ page }) => {
  const editor = await write(page, 'owl');
  await page.goto(`${editor}/play`);
  await expect(round(page)).toContainText('Week 12');
  await page.goto(editor);
  await page.getByLabel('Name').fill('Birds');
  await page.goto(`${editor}/play`);
  await expect(round(page)).toContainText('Birds');
});

test('a deleted word no longer counts as solved, and a cleared name is “Untitled”', async ({
  page,
}) => {
  const editor = await write(page, 'owl\ncat');
  await button(page, 'Play').click();
  await expect(round(page)).toContainText('Week 12');
  const word = await win(page);
  await page.goto(editor);
  await button(page, `Remove row ${word === 'owl' ? 1 : 2}`).click();
  await page.getByLabel('Name').clear();
  await expect(page.getByLabel('Name')).toHaveValue('');
  await goTo(page, 'Classic');
  await page.getByRole('button', { name: 'Choose a theme: Untitled' }).click();
  await expect(page.getByRole('button', { name: /^Untitled/ })).toHaveText('Untitled 1 word');
});

test('the right arrow in the empty row does not lead to its bin later', async ({ page }) => {
  await write(page, 'owl');
  await page.getByLabel('Hint (optional)').press('ArrowRight');
  await page.keyboard.type('a b');
  expect(await cells(page)).toEqual(['owl', '', '', 'a b']);
});

test('an own theme outlasts a daily word in another language, but not that setting', async ({
  page,
}) => {
  await write(page, 'owl');
  await button(page, 'Play').click();
  await page.goto('./#/daily');
  await page.getByRole('button', { name: /Earlier days/ }).click();
  await page.getByLabel('Word language').selectOption('Deutsch');
  await page.keyboard.press('Escape');
  await goTo(page, 'Classic');
  await expect(page.getByRole('banner')).toContainText('Week 12');
  await goTo(page, 'Settings');
  await page.getByLabel('Word language').selectOption('Español');
  await goTo(page, 'Classic');
  await expect(page.getByRole('banner')).toContainText('All themes');
});

test('"Replace it instead" can be undone, after a look at the game too', async ({ page }) => {
  const editor = await write(page, 'owl - hoots\ncat - purrs');
  await page.goBack();
  await button(page, 'Import a list').click();
  await page.getByLabel('Paste your list').fill('owl\ndog');
  await button(page, 'Continue').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Week 12');
  await button(page, 'Replace it instead').click();
  await expect.poll(() => cells(page)).toEqual(['owl', 'hoots', 'dog', '']);
  await goTo(page, 'Classic');
  await page.goto(editor);
  await button(page, 'Undo').click();
  await expect.poll(() => cells(page)).toEqual(['owl', 'hoots', 'cat', 'purrs']);
});

test('a restored theme shows in another open tab', async ({ page, browser, baseURL }) => {
  await write(page, 'owl');
  await goTo(page, 'Settings');
  const backup = await download(page, 'Back up everything');
  const first = await device(browser, baseURL);
  const second = await first.context().newPage();
  for (const tab of [second, first]) await open(tab, { url: './#/themes' });
  await chooseFile(first, 'Restore', await backup.path());
  await expect(second.getByRole('heading', { name: 'Week 12' })).toBeVisible();
  await first.context().close();
});

test('a dialog closes at a tap beside it, but not when a selection ends there', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, { url: './#/themes' });
  await button(page, 'Import a list').click();
  await page.getByLabel('Paste your list').fill('owl');
  await page.getByLabel('Paste your list').hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(page.getByLabel('Paste your list')).toHaveValue('owl');
  await page.mouse.click(2, 2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
