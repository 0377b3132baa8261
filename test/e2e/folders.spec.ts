import { readFileSync } from 'node:fs';
import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { themeOf } from '../rules/helpers.ts';
import {
  button,
  expect,
  expectAccessible,
  goTo,
  hesitate,
  open,
  overflow,
  round,
  test,
  win,
  workerReady,
} from './game.ts';
import { cells, chooseFile, device, download, file, importText } from './teacher.ts';

const THEMES = { url: './#/themes' };
const WEEKS =
  'Week 1,Week 2,Week 3\nbadge,knock,wrist\nedge,knee,wrong\nbridge,knit,wrap\nfudge,knife,wreck';

const names = (page) => page.locator('.own-themes h2');

async function previewText(page, text) {
  await button(page, 'Import a list').click();
  await page.getByLabel('Paste your list').fill(text);
  await button(page, 'Continue').click();
}

async function importWeeks(page) {
  await previewText(page, WEEKS);
  await page.getByText('Make a folder with a theme for each').click();
  await page.getByLabel('Folder name').fill('Year 3/b');
  await button(page, 'Import 3 themes').click();
  await expect(names(page)).toHaveText(['Week 1', 'Week 2', 'Week 3']);
}

async function more(page, action, within = page) {
  await within.getByRole('button', { name: 'More' }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
  await hesitate(page);
}

test('a doubt shows both readings, and any row can be taken or skipped', async ({ page }) => {
  await open(page, THEMES);
  await previewText(page, 'Birds,Tools\nrobin,chisel\nheron,mallet\nwren,saw');
  const doubt = page.getByRole('group', { name: /two ways/ });
  await expect(doubt.getByRole('radio')).toHaveCount(2);
  await expectAccessible(page);
  expect((await overflow(page)).x).toBe(0);
  await doubt.getByRole('radio').last().check();
  await page.getByText('Show the columns').click();
  await page.getByLabel('Column B').selectOption('Word');
  await page.getByLabel('Use line 1').check();
  await page.getByLabel('Use line 3').uncheck();
  await page.getByRole('button', { name: /^Import \d/ }).click();
  await expect
    .poll(async () => (await cells(page)).filter(Boolean))
    .toEqual(['Birds', 'robin', 'wren', 'Tools', 'chisel', 'saw']);
});

test('of several files each is a theme, an encoding can be overruled, and a bad one is named', async ({
  page,
}) => {
  await open(page, THEMES);
  await button(page, 'Import a list').click();
  const polish = readFileSync('test/fixtures/lists/polish-1250.txt');
  await chooseFile(page, 'Choose files', [
    file('b.txt', 'owl\ncat'),
    file('a.txt', polish),
    file('c.pdf', '%PDF-1.4'),
  ]);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('c.pdf: This PDF is damaged');
  await expect(dialog).toContainText('żółw');
  await dialog.getByLabel('Encoding').selectOption('windows-1252');
  await expect(dialog).toContainText('¿ó³w');
  await button(page, 'Import 2 themes').click();
  await expect(names(page)).toHaveText(['a', 'b']);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveCount(0);
});

test('a folder is searched, pinned in, renamed, played, practised and assigned', async ({
  page,
}) => {
  await open(page, THEMES);
  await importWeeks(page);
  await expectAccessible(page);
  expect((await overflow(page)).x).toBe(0);
  await more(page, 'Pin to the top', page.getByRole('listitem', { name: 'Week 2' }));
  await more(page, 'Rename');
  await page.getByLabel('Folder name').fill('Autumn');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'My themes' }).click();
  await importText(page, 'owl', 'Loose');
  await page.getByRole('link', { name: 'My themes' }).click();
  await page.reload();
  await expect(names(page)).toHaveText(['Week 2', 'Autumn', 'Loose']);
  await page.getByLabel('Search themes').fill('WRAP');
  await expect(names(page)).toHaveText(['Week 3']);
  await page.getByLabel('Search themes').fill('');

  await page.getByRole('link', { name: /^Autumn/ }).click();
  await button(page, 'Practise').first().click();
  await expect(page.getByRole('banner')).toContainText('Autumn');
  await expect(page.getByRole('main')).toContainText('12 words');
  await page.goBack();
  await goTo(page, 'Class results');
  await button(page, 'New assignment').click();
  await page.getByRole('button', { name: /Choose a theme/ }).click();
  await page
    .locator('.picker-folder[open]')
    .getByRole('button', { name: /^The whole folder/ })
    .click();
  await page.getByRole('radio', { name: '10', exact: true }).check();
  await page.getByRole('dialog').locator('.primary').click();
  await expect(page.getByRole('heading', { name: 'Autumn', level: 1 })).toBeVisible();
  await page.goto('./#/themes');
  await page.getByRole('link', { name: /^Autumn/ }).click();
  await button(page, 'Play').first().click();
  await expect(page.locator('[data-status]')).toContainText(/Week \d/);
  expect(WEEKS).toContain(await win(page));
});

test('a folder goes to a colleague as one file, and deleting it can be undone', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, THEMES);
  await importWeeks(page);
  await button(page, 'More').first().click();
  const saved = readFileSync(await (await download(page, 'Export')).path());
  expect(Object.keys(JSON.parse(String(saved)))).toEqual(['format', 'version', 'name', 'themes']);
  await hesitate(page);
  await more(page, 'Delete the folder');
  await expect(names(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveText(['Year 3/b']);

  const other = await device(browser, baseURL);
  await open(other, THEMES);
  for (const accept of ['Import 3 themes', 'Replace them instead']) {
    await button(other, 'Import a list').click();
    await chooseFile(other, 'Choose files', file('x.json', saved));
    await button(other, accept).click();
    await expect(other.getByRole('heading', { name: 'Year 3/b', level: 1 })).toBeVisible();
    await expect(names(other)).toHaveText(['Week 1', 'Week 2', 'Week 3']);
  }
});

test('one action reverses a theme', async ({ page }) => {
  await open(page, THEMES);
  await importText(
    page,
    'die Bank\tthe bench\ndie Bank\tthe bank\ndas Ufer\tthe bank\nder Hund\tthe dog, hound\nnichts',
  );
  await more(page, 'Copy with words and hints swapped');
  await expect(page.getByLabel('Name')).toHaveValue('Week 12 (swapped)');
  expect(await cells(page)).toEqual([
    'the bench',
    'die Bank',
    'the bank',
    'die Bank; das Ufer',
    'the dog',
    'der Hund',
  ]);
  await expect(page.locator('summary')).toContainText('English');
  await expect(page.getByText('no short hint: 1')).toBeVisible();
});

test('a kept theme keeps the presets of its link, and remembers new ones', async ({ page }) => {
  const theme = themeOf(['ox'], 'en', { id: 'farm', name: 'Farm' });
  await open(page, {
    url: `./#/${writeThemeLink({ theme, presets: { figure: 'balloons', limit: 9 } })}`,
  });
  await page.getByRole('button', { name: /^Save to/ }).click();
  await goTo(page, 'My themes');
  await button(page, 'Share').click();
  await page.getByText('More options').click();
  await page.getByRole('combobox', { name: 'Lives' }).selectOption('13');
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await expect(round(page)).toBeVisible();
  await page.reload();
  await expect(page.locator('.balloons')).toBeVisible();
  await expect(page.locator('.pip')).toHaveCount(13);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('"next" leads from word to word, and a hint shows whole', async ({ page }) => {
    await open(page, THEMES);
    await button(page, 'New theme').click();
    await expect(page.getByLabel('Name')).toBeFocused();
    const hint = 'It sits in a hollow tree all day long and hunts for mice in the dark';
    await page.keyboard.type('Birds\nowl\ncat');
    await page.getByLabel('Hint, row 1').fill(hint);
    expect(await cells(page)).toEqual(['owl', hint, 'cat', '']);
    const hidden = await page
      .getByLabel('Hint, row 1')
      .evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(hidden).toBeLessThanOrEqual(1);
  });
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a list comes in from "Open with" and from the share sheet', async ({ page }) => {
    await page.addInitScript(
      () => (launchQueue.setConsumer = (consume) => (window.launch = consume)),
    );
    await open(page, THEMES);
    await button(page, 'New theme').waitFor();
    await page.evaluate(() =>
      window.launch({ files: [{ getFile: async () => new File(['owl\ncat'], 'Birds.txt') }] }),
    );
    await expect(page.getByLabel('Name')).toHaveValue('Birds');

    await workerReady(page);
    const landed = await page.evaluate(async () => {
      const { share_target: target } = await (await fetch('manifest.webmanifest')).json();
      const body = new FormData();
      body.append(target.params.files[0].name, new File(['fox\nhen\nram'], 'Farm.csv'));
      return (await fetch(target.action, { method: target.method, body })).ok;
    });
    expect(landed).toBe(true);
    await page.reload();
    await expect(page.getByLabel('Name')).toHaveValue('Farm');
    await page.reload();
    await button(page, 'New theme').waitFor();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});
