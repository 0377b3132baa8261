import { answer, button, expect, expectAccessible, open, round, test } from './game.ts';
import { cells, scan } from './teacher.ts';

test('a topic is found by one of its words, whatever its case and accents, and played at once', async ({
  page,
}) => {
  await open(page, { settings: { wordLanguage: 'fr' } });
  await page.getByRole('button', { name: /Choose a theme/ }).click();
  await page.getByRole('searchbox').fill('ELEPHANT');
  const topic = page.getByRole('button', { name: /éléphant/ }).first();
  const name = await topic.locator('strong').textContent();
  await expectAccessible(page);
  await topic.click();
  await expect(round(page)).toContainText(name);
  const word = await answer(page);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText(name);
  expect(await answer(page)).toBe(word);
});

test('a hinted list on the Romans is on a QR code in four steps', async ({ page }) => {
  await open(page, { url: './#/themes' });
  await button(page, 'Start from a topic').click();
  await page.getByRole('searchbox').fill('romans');
  await page
    .getByRole('button', { name: /^The Romans/ })
    .first()
    .click();
  await expect(page.getByLabel('Hint, row 1', { exact: true })).not.toHaveValue('');
  await button(page, 'Share').click();
  expect(await scan(page, page.locator('.qr-code'))).toMatch(/#\/t\/3\./);
});

test('the editor suggests hints for known words, and more words of their topic', async ({
  page,
}) => {
  await open(page, { url: './#/themes' });
  await button(page, 'New theme').click();
  await page.getByLabel('New word').click();
  for (const word of ['gladiator', 'toga', 'centurion']) await page.keyboard.type(`${word}\n`);
  await button(page, 'Add 3 suggested hints').click();
  await expect.poll(async () => (await cells(page)).filter(Boolean).length).toBe(6);
  await page.locator('.more-words button').first().click();
  await expect.poll(async () => (await cells(page)).filter(Boolean).length).toBe(8);
});
