import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { withoutHints, writeThemeLink } from '../../src/formats/theme-link.ts';
import { themeOf } from '../rules/helpers.ts';
import { manyWords } from '../formats/files.ts';
import {
  button,
  streak,
  expect,
  expectAccessible,
  goTo,
  guess,
  hesitate,
  open,
  round,
  test,
  win,
} from './game.ts';
import { cells, chooseFile, device, download, file, importText, scan } from './teacher.ts';

const THEMES = { url: './#/themes' };
const builtIn = (name) => JSON.parse(readFileSync(`src/themes/${name}.json`, 'utf8')).words;
const asText = (words) => words.map(({ word, hint }) => `${word}\t${hint}`).join('\n');
const link = (page) => page.getByLabel('Link', { exact: true }).inputValue();

test('25 words go from the teacher’s QR code to a tablet, which starts her way', async ({
  page,
  browser,
  baseURL,
}) => {
  const words = builtIn('de/bandwurmwoerter').slice(0, 25);
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, THEMES);
  await importText(page, asText(words));
  await button(page, 'Share').click();
  await expect(page.getByText('works only on this device')).toBeVisible();
  await page.getByText('More options', { exact: true }).click();
  for (const [label, option] of [
    ['Keyboard', 'AZERTY'],
    ['Gallows or balloons', 'Balloons'],
    ['Lives', '9'],
    ['Letters in the word', 'As written'],
    ['Sound', 'Muted'],
  ]) {
    await page.getByRole('combobox', { name: label }).selectOption(option);
  }
  await expectAccessible(page);
  await button(page, 'Full screen').click();
  const scanned = await scan(page, page.locator('.full-screen .qr-code'));
  expect(scanned).toBe(await link(page));
  expect(scanned).not.toContain(words[0].word);
  const keys = await device(browser, baseURL);
  await keys.goto(scanned);
  await expect(keys.locator('.tile-row').first()).toHaveText('AZERTYUIOP');
  await keys.close();

  const pupil = await device(browser, baseURL);
  await pupil.goto(scanned);
  await expect(pupil.getByText('Balloons, 0 of 9 popped')).toBeAttached();
  await expect(button(pupil, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await guess(pupil, 'y');
  await pupil.reload();
  await expect(pupil.locator('[data-letter=Y]')).not.toHaveAttribute('data-state', 'unused');
  expect(words.map(({ word }) => word)).toContain(await win(pupil, 'guest'));
  await expectAccessible(pupil);
  await button(pupil, 'Save to my themes').click();
  await expect(button(pupil, 'Saved')).toBeVisible();

  await goTo(pupil, 'Classic');
  await expect(pupil.getByText('Gallows, 0 of 6')).toBeAttached();
  await expect(streak(pupil)).toHaveText('0');
  // Nothing is saved of the teacher's settings. A newcomer may have been offered another keyboard.
  expect([undefined, '{"version":3,"data":{"offered":true}}']).toContain(
    await pupil.evaluate(() => localStorage['hangman:settings']),
  );
  await goTo(pupil, 'My themes');
  await button(pupil, 'Import a list').click();
  await pupil
    .getByLabel('Paste your list')
    .fill(`Here you are: ${scanned.replace(baseURL, 'https://a.example/')}!`);
  await button(pupil, 'Open the link').click();
  await expect(button(pupil, 'Saved')).toBeDisabled();
  await pupil.goto(scanned.slice(0, -40));
  await expect(pupil.getByRole('alert')).toContainText('cut off');
  await pupil.close();
});

test('a list too long for a code is offered without hints, under another address', async ({
  page,
}) => {
  await open(page, THEMES);
  await importText(
    page,
    asText(['en/animals', 'en/food', 'en/space'].flatMap((name) => builtIn(name).slice(0, 40))),
  );
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await button(page, 'Share it without hints').click();
  await expect(page.locator('.qr-code')).toBeVisible();
  await page.getByLabel('Address of the game').fill('https://school.example/hangman/');
  await expect(page.getByText('works only on this device')).toHaveCount(0);
  expect(await link(page)).toMatch(/^https:\/\/school\.example\/hangman\/#\/t\/3\./);
});

test('a list too long for any link says so', async ({ page }) => {
  const rows = manyWords(4000).map(([word]) => `${word}\t${'Tipp '.repeat(55)}`);
  await open(page, THEMES);
  await button(page, 'Import a list').click();
  await page.locator('dialog input[type=file]').setInputFiles(file('long.txt', rows.join('\n')));
  await button(page, 'Import 4,000 words').click();
  await expect(page.getByLabel('Name')).toHaveValue('long');
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a link')).toBeVisible();
});

test('the command makes the same theme and a link that plays', async ({ page, baseURL }) => {
  const run = (...args) =>
    execFileSync('node', ['src/node/hangman.js', ...args], { encoding: 'utf8', stdio: 'pipe' });
  const source = 'test/fixtures/v1/theme.json';
  expect(JSON.parse(run('convert', source))).toEqual(JSON.parse(readFileSync(source, 'utf8')));
  expect(() => run('convert', 'public/icon-192.png')).toThrow('This is a picture');
  await page.goto(run('link', source, '--base', baseURL));
  await expect(round(page)).toBeVisible();
  expect(['Hund', 'Bär']).toContain(await win(page, 'guest'));
});

test('a kept copy takes a new name from a link without hints, loses no hint, and can go back', async ({
  page,
}) => {
  const theme = themeOf(['owl', 'cat'], 'en', { name: 'Week 1' });
  const linkOf = (each) => `./#/${writeThemeLink({ theme: each, presets: {} })}`;
  await open(page, { url: linkOf(theme) });
  await button(page, 'Save to my themes').click();
  await page.goto(linkOf(withoutHints(theme)));
  await expect(button(page, 'Saved')).toBeVisible();
  await page.goto(linkOf({ ...withoutHints(theme), name: 'Week 2' }));
  await hesitate(page);
  await button(page, 'Update my copy').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Update my copy' }).click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.goto('./#/themes/t');
  await expect(page.getByLabel('Name')).toHaveValue('Week 2');
  await expect.poll(() => cells(page)).toEqual(['owl', 'A hint', 'cat', 'A hint']);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Name')).toHaveValue('Week 1');
});

test('a typed word that is corrected and a hint that is cleared reach a kept copy by link', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, THEMES);
  await button(page, 'New theme').click();
  await page.getByLabel('New word').focus();
  for (const cell of ['becuase', 'for a reason', 'apple', 'An apple a day']) {
    await page.keyboard.type(cell);
    if (!cell.startsWith('An')) await page.keyboard.press('Tab');
  }
  const other = await device(browser, baseURL);
  async function share() {
    await button(page, 'Share').click();
    await other.goto(await page.getByLabel('Link', { exact: true }).inputValue());
    await page.keyboard.press('Escape');
  }
  await share();
  await button(other, 'Save to my themes').click();
  await button(other, 'Saved').waitFor();
  await page.getByLabel('Word, row 1').fill('because');
  await page.getByLabel('Hint, row 1').fill('');
  await share();
  await hesitate(other);
  await button(other, 'Update my copy').click();
  await expect(other.getByRole('dialog').getByRole('listitem')).toHaveText(['Changed: because']);
  await other.keyboard.press('Enter');
  await other.goto(page.url());
  await expect.poll(() => cells(other)).toEqual(['because', '', 'apple', 'An apple a day']);
  await other.close();
});

test('a backup is merged into another device', async ({ page, browser, baseURL }) => {
  await open(page, { word: 'ox', streak: 4, ...THEMES });
  await importText(page, 'owl', 'Birds');
  await goTo(page, 'Settings');
  const backup = await download(page, 'Back up everything');

  const other = await device(browser, baseURL);
  await open(other, THEMES);
  await importText(other, 'cod', 'Fish');
  await other.goBack();
  await chooseFile(other, 'Restore', file('list.txt', 'owl'));
  await expect(other.getByText('not a backup')).toBeVisible();
  await chooseFile(other, 'Restore', await backup.path());
  await expect(other.getByRole('heading', { name: /Birds|Fish/ })).toHaveCount(2);
  await goTo(other, 'Classic');
  await expect(streak(other)).toHaveText('4');
  await other.close();
});
