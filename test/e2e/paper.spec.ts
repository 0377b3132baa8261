import { readThemeLink } from '../../src/formats/theme-link.ts';
import { button, expect, expectAccessible, open, test } from './game.ts';
import { importText, scan } from './teacher.ts';

const KINDS = [
  'Gap words',
  'Word search',
  'Crossword',
  'Look, cover, write, check',
  'Homework slips',
];
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('each worksheet of 20 words and its key print on a page each, on A4 and Letter', async ({
  page,
}) => {
  await open(page, { url: './#/themes/de-tiere/print', settings: { skin: 'spectrum' } });
  await page.getByRole('radio', { name: '20' }).check();
  for (const kind of KINDS) {
    await page.getByRole('combobox', { name: 'Worksheet' }).selectOption(kind);
    await expect(page.locator('.sheet').last()).toContainText(`Answer key · ${kind}`);
    await expect(page.locator('.sheet').first()).toContainText('Name');
    for (const format of ['A4', 'Letter'])
      expect(pagesIn(await page.pdf({ format })), `${kind} ${format}`).toBe(2);
  }
});

test('a worksheet names what it leaves out, links to its words and outlasts a reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, { url: './#/themes' });
  await importText(page, 'zebra - has stripes\nbear - likes honey\nowl - hoots\nrabbit');
  await button(page, 'More').click();
  await button(page, 'Worksheets').click();
  await page.getByRole('combobox', { name: 'Worksheet' }).selectOption('Crossword');
  await expect(page.getByRole('status')).toContainText(
    /fit the grid: (owl|zebra, bear).*no hint or picture: rabbit/,
  );
  const link = await scan(page, page.locator('.qr-code'));
  expect(readThemeLink(link.split('#/')[1]).theme.words.map(({ word }) => word)).toEqual([
    'zebra',
    'bear',
  ]);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Worksheet' }).selectOption('Word search');
  const grid = page.getByRole('table').first();
  const first = await grid.textContent();
  await button(page, 'Make afresh').click();
  await expect(grid).not.toHaveText(first);
  const second = await grid.textContent();
  await page.reload();
  await expect(grid).toHaveText(second);
});
