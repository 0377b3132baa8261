import { readThemeLink } from '../../src/formats/theme-link.ts';
import { button, expect, expectAccessible, open, test } from './game.ts';
import { restoreClass, WORDS } from './markbook.ts';
import { importText, scan } from './teacher.ts';

const KINDS = [
  'Missing letters',
  'Word search',
  'Crossword',
  'Look, cover, write, check',
  'Homework slips',
];
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
const choose = (page, kind) => page.getByRole('combobox', { name: 'Worksheet' }).selectOption(kind);
const preview = (page) => page.getByRole('region', { name: 'Preview' }).getByRole('article');

/** Safari prints 7% larger. */
async function expectPrinted(page, count, label) {
  await expect(preview(page), label).toHaveCount(count);
  for (const format of ['A4', 'Letter'])
    expect(pagesIn(await page.pdf({ format, scale: 1.07 })), `${label} ${format}`).toBe(count);
  const cut = await preview(page).evaluateAll((all) =>
    all.some(
      (each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth,
    ),
  );
  expect(cut, label).toBe(false);
}

async function worksheetsOf(page, lines) {
  await open(page, { url: './#/themes' });
  await importText(page, lines.join('\n'));
  await button(page, 'More').click();
  await button(page, 'Worksheets').click();
}

test('each worksheet of 25 words and its key print on a page each, with room to spare', async ({
  page,
}) => {
  await open(page, { url: './#/themes/de-tiere/print', settings: { skin: 'spectrum' } });
  await page.getByRole('radio', { name: '25' }).check();
  for (const kind of KINDS) {
    await choose(page, kind);
    await expect(preview(page).last()).toContainText(`Answer key · ${kind}`);
    await expect(preview(page).first()).toContainText('Name');
    await expectPrinted(page, 2, kind);
  }
  // An older Safari has its own margins.
  await preview(page).evaluateAll((all) => all.forEach(({ style }) => (style.page = 'auto')));
  const margin = { top: '0.5in', right: '0.5in', bottom: '0.5in', left: '0.5in' };
  expect(pagesIn(await page.pdf({ format: 'Letter', scale: 1.07, margin }))).toBe(2);
});

test('a worksheet that needs a second page shows it, with a heading', async ({ page }) => {
  const hint = 'A hint that goes on and on, far past the end of its line, and then some more';
  await worksheetsOf(
    page,
    WORDS.map((word) => `${word}\t${hint} and more`),
  );
  await page.getByLabel('Include answer key').click();
  for (const kind of ['Missing letters', 'Crossword']) {
    await choose(page, kind);
    await expect(preview(page).last()).toContainText(/Name.*Page 2 of 2Week 12/);
    await expectPrinted(page, 2, kind);
  }
  await choose(page, 'Missing letters');
  await expect(preview(page).getByRole('listitem')).toHaveCount(25);
  await expect(preview(page).last().getByRole('list')).toHaveAttribute('start', '14');
});

test('a short list has wider gaps to write in', async ({ page }) => {
  await open(page, { url: './#/themes/en-first-words/print' });
  const millimetres = () =>
    preview(page)
      .locator('u')
      .first()
      .evaluate((gap) => (gap.offsetWidth * 25.4) / 96);
  await page.getByRole('radio', { name: '25' }).check();
  await expect.poll(millimetres).toBeGreaterThan(5);
  await page.getByRole('radio', { name: '10' }).check();
  await expect.poll(millimetres).toBeGreaterThan(9);
});

test('the key of a word search names a word that lies inside another', async ({ page }) => {
  await worksheetsOf(page, ['rain', 'rainbow', 'cloud']);
  await choose(page, 'Word search');
  await expect(preview(page).last()).toContainText('“rain” can also be found inside: rainbow.');
  await expect(preview(page).first()).not.toContainText('inside');
});

test('a worksheet names what it leaves out, links to its words and outlasts a reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await worksheetsOf(page, ['zebra - has stripes', 'bear - likes honey', 'owl - hoots', 'rabbit']);
  await choose(page, 'Crossword');
  await expect(page.getByRole('status')).toContainText(
    /fit in the grid: (owl|zebra, bear).*need a hint or picture.*: rabbit/,
  );
  const link = await scan(page, page.locator('.qr-code'));
  expect(readThemeLink(link.split('#/')[1]).theme.words.map(({ word }) => word)).toEqual([
    'zebra',
    'bear',
  ]);
  await expectAccessible(page);

  await choose(page, 'Word search');
  const grid = page.getByRole('table').first();
  const first = await grid.textContent();
  await button(page, 'Shuffle').click();
  await expect(grid).not.toHaveText(first);
  const second = await grid.textContent();
  await page.reload();
  await expect(grid).toHaveText(second);
});

test('the markbook of 30 pupils who misspelled 25 words prints on three pages at most', async ({
  page,
}) => {
  await restoreClass(page, { pupils: 30, titles: ['Week 1'] });
  await page.goto('./#/class/a0');
  await expect(page.getByRole('term')).toHaveCount(25);
  await expect(page.getByRole('definition').first()).toContainText('aceident');
  await expectAccessible(page);
  for (const format of ['A4', 'Letter'])
    expect(pagesIn(await page.pdf({ format, scale: 1.07 })), format).toBeLessThanOrEqual(3);
});

test('the markbook has upright names where they fit, and digits from a font with a plain zero', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await restoreClass(page, { pupils: 8, titles: ['Week 1'] });
  await page.goto('./#/class/a0');
  const name = button(page, 'Muhammad').locator('bdi');
  await expect(name).toHaveCSS('writing-mode', 'horizontal-tb');
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(name).toHaveCSS('writing-mode', 'vertical-rl');

  const browser = await page.context().newCDPSession(page);
  await browser.send('DOM.enable');
  await browser.send('CSS.enable');
  const { root } = await browser.send('DOM.getDocument');
  const cell = await browser.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'td' });
  const { fonts } = await browser.send('CSS.getPlatformFontsForNode', cell);
  expect(fonts.map(({ familyName }) => familyName)).toEqual([
    expect.not.stringMatching(/Atkinson/),
  ]);
});

test('the year’s headings tell assignments with similar names apart', async ({ page }) => {
  const titles = [1, 2, 2].map((week) => `Spelling list for the autumn term, week ${week}`);
  await restoreClass(page, { pupils: 3, titles });
  await page.goto('./#/class/3b');
  const table = page.getByRole('table', { name: 'Spelling list for the autumn term, …' });
  await expect(table.getByRole('link')).toHaveText([
    'week 1 4 Oct',
    'week 2 (1) 11 Oct',
    'week 2 (2) 18 Oct',
  ]);
  await expect(table.getByRole('link').first().getByRole('strong')).toHaveText('1');
  await expectAccessible(page);
});
