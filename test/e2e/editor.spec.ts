import { readFileSync } from 'node:fs';
import { manyWords, workbook } from '../formats/files.ts';
import {
  button,
  streak,
  expect,
  expectAccessible,
  goTo,
  guess,
  open,
  overflow,
  pickTheme,
  round,
  test,
  win,
} from './game.ts';
import { acceptImport, cells, chooseFile, download, file, importText } from './teacher.ts';

const THEMES = { url: './#/themes' };

const paste = (cell, text) =>
  cell.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

async function keys(page, ...steps) {
  for (const step of steps) {
    if (/^(Tab|Enter|Arrow\w+|Backspace|End)$/.test(step)) await page.keyboard.press(step);
    else await page.keyboard.type(step);
  }
}

test('a theme is written by keyboard, saved as typed, and played with one tap', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await open(page, THEMES);
  await button(page, 'New theme').click();
  await expect(page.getByLabel('Name')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await keys(
    page,
    'owl',
    'Tab',
    'hoots',
    'Tab',
    '007',
    'Enter',
    'owl',
    'Enter',
    'cat',
    'Tab',
    'a cat',
    'ArrowUp',
    'again',
  );
  await page.reload();
  await expect
    .poll(() => cells(page))
    .toEqual(['owl', 'hoots', '007', '', 'owl', 'again', 'cat', 'a cat']);
  await expect(page.getByLabel('Word, row 2')).toHaveAccessibleDescription(/Nothing to guess/);
  await expect(page.getByLabel('Word, row 3')).toHaveAccessibleDescription(/already in the list/);
  await expect(page.getByLabel('Hint, row 4')).toHaveAccessibleDescription(/players get no hint/);
  await expectAccessible(page);
  expect((await overflow(page)).x).toBe(0);
  await page.getByLabel('Name').fill('Birds');
  await button(page, 'Play').click();
  await expect(round(page)).toContainText('Birds');
  expect(['owl', 'cat']).toContain(await win(page));
});

test('rows are searched, pasted, removed and brought back', async ({ page }) => {
  await open(page, THEMES);
  await importText(page, 'owl - hoots\ncat - a cat purrs');
  await expect(page.getByText('players see: a … purrs')).toBeVisible();
  await paste(page.getByLabel('New word'), 'dog\tbarks\nfox\tsly');
  await expect(page.getByText('Added 2 words.')).toBeVisible();
  await page.getByLabel('Hint, row 1').focus();
  await keys(page, 'End', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(page.getByLabel('Word, row 1')).toBeFocused();
  expect(await cells(page)).toEqual(['cat', 'a cat purrs', 'dog', 'barks', 'fox', 'sly']);
  await page.keyboard.press('Control+z');
  await expect(page.getByLabel('Word, row 1')).toHaveValue('owl');
  await paste(page.getByLabel('Hint, row 1'), 'wise\nsoft');
  expect((await cells(page)).slice(0, 4)).toEqual(['owl', 'wise', 'cat', 'soft']);
  await page.getByLabel('Search').fill('BARK');
  await expect(page.locator('[data-cell=word]')).toHaveCount(1);
});

test('rows of different heights never overlap, and a search outlasts Back', async ({ page }) => {
  const long =
    'A hint that is long enough to need three lines or more on the narrow screen of a phone';
  await open(page, THEMES);
  await importText(page, `owl - hoots\nox - ${long}\ncat - purrs\nfox - ${long}\nbee - hums`);
  const gaps = () =>
    page.locator('.grid li').evaluateAll((rows) => {
      const boxes = rows.map((row) => row.getBoundingClientRect());
      return Math.max(
        ...boxes.slice(1).map(({ top }, at) => Math.abs(Math.round(top - boxes[at].bottom))),
      );
    });
  await button(page, 'Remove row 1').click();
  await expect.poll(gaps).toBeLessThanOrEqual(1);
  await page.getByLabel('Search').fill('ox');
  await expect(page.locator('.grid li')).toHaveCount(2);
  await expect.poll(gaps).toBeLessThanOrEqual(1);
  await page.getByLabel('Game type').selectOption('Write it');
  await button(page, 'Play').click();
  await expect(page.getByLabel('Your answer')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Search')).toHaveValue('ox');
});

test('pasted words leave a chosen language as it is', async ({ page }) => {
  await open(page, THEMES);
  await button(page, 'New theme').click();
  await page.getByText('More options').click();
  const language = page.getByRole('combobox', { name: 'Word language' });
  await language.selectOption('Swedish');
  await paste(page.getByLabel('New word'), 'Bär\nschön\nKäse');
  await expect(page.getByText('Added 3 words.')).toBeVisible();
  await expect(language.locator(':checked')).toHaveText('Swedish');
});

test('themes are copied, duplicated, deleted and brought back', async ({ page }) => {
  await open(page, THEMES);
  await button(page, 'Start from a topic').click();
  await page.getByText('Space', { exact: true }).click();
  await page.getByRole('button', { name: /^The whole theme/ }).click();
  await expect(page.getByLabel('Name')).toHaveValue('Space');
  await button(page, 'More').click();
  await button(page, 'Duplicate').click();
  await expect(page.getByLabel('Name')).toHaveValue('Space (copy)');
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: /^Space/ })).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: /^Space/ })).toHaveCount(2);
  await goTo(page, 'Classic');
  await pickTheme(page, /^Space \(copy\)/);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Space (copy)');
});

test('Play starts at once even while a Classic round waits', async ({ page }) => {
  await open(page, { word: 'ox', streak: 2 });
  await guess(page, 'a');
  await goTo(page, 'My themes');
  await importText(page, 'owl');
  await button(page, 'Play').click();
  await expect(round(page)).toBeVisible();
  expect(await win(page, 'guest')).toBe('owl');
  await goTo(page, 'Classic');
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  await expect(streak(page)).toHaveText('2');
});

test('two tabs edit one theme and lose nothing', async ({ page, context }) => {
  await open(page, THEMES);
  await importText(page, 'owl\ncat');
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([
    page.getByLabel('Hint, row 1').pressSequentially('hoots'),
    other.getByLabel('Hint, row 2').pressSequentially('purrs'),
  ]);
  for (const tab of [page, other])
    await expect.poll(() => cells(tab)).toEqual(['owl', 'hoots', 'cat', 'purrs']);
});

test('a dropped workbook is previewed, adjusted, and replaces nothing unasked', async ({
  page,
}) => {
  await open(page, THEMES);
  await importText(page, 'owl', 'Animals');
  await page.getByRole('link', { name: 'My themes' }).click();
  await button(page, 'New theme').waitFor();
  const bytes = workbook({
    Animals: [
      ['Word', 'Hint'],
      ['<b>cat</b>', 'purrs'],
      [7, 'seven'],
    ],
    Notes: [['egg']],
  });
  await page.getByRole('main').evaluate(
    (main, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'Animals.csv'));
      main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...bytes],
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Nothing to guess');
  await dialog.getByText('Show the columns').click();
  await expect(dialog).toContainText('Becomes: cat – purrs');
  await expect(dialog).toContainText('You already have a theme “Animals”');
  await expectAccessible(page);
  await dialog.getByLabel('Column A').selectOption('Hint');
  await button(page, 'Import 2 words').click();
  await expect(page.getByLabel('Word, row 2')).toHaveValue('seven');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Animals' })).toHaveCount(2);
});

test('a damaged PDF is named, and an export imports back', async ({ page }) => {
  await open(page, THEMES);
  await importText(page, 'sum\t=1+1\nBär\tgroß; "braun"', '../<b>');
  const typed = await cells(page);
  for (const format of ['Spreadsheet', 'Theme file']) {
    await button(page, 'More').click();
    await button(page, 'Export').click();
    await page.getByLabel(format).check();
    const saved = await download(page, 'Download');
    expect(saved.suggestedFilename()).toMatch(/^b\.(csv|json)$/);
    await page.getByRole('link', { name: 'My themes' }).click();
    await button(page, 'Import a list').click();
    await chooseFile(page, 'Choose files', file('words.txt', '%PDF-1.4'));
    await expect(page.getByRole('dialog')).toContainText('This PDF is damaged');
    await button(page, 'Back').click();
    await chooseFile(
      page,
      'Choose files',
      file(saved.suggestedFilename(), readFileSync(await saved.path())),
    );
    await acceptImport(page);
    await expect.poll(() => cells(page)).toEqual(typed);
  }
});

test('50,000 words can be cancelled, imported, scrolled and edited', async ({ page }) => {
  const list = file(
    'many.csv',
    manyWords(50_000)
      .map((row) => row.join(';'))
      .join('\n'),
  );
  await open(page, THEMES);
  await button(page, 'Import a list').click();
  await page.route('**/import-worker*', () => {}, { times: 1 });
  await chooseFile(page, 'Choose files', list);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await page.unrouteAll();
  await chooseFile(page, 'Choose files', list);
  await acceptImport(page);
  await page.getByLabel('Word, row 1', { exact: true }).press('Control+ArrowDown');
  await expect(page.getByLabel('New word')).toBeInViewport();
  expect((await cells(page)).length).toBeLessThan(100);
  await keys(page, 'Zuletzt');
  await page.reload();
  await page.getByLabel('Search').fill('zuletzt');
  await expect(page.getByLabel('Word, row 1')).toHaveValue('Zuletzt');
});
