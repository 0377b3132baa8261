import { button, expect, goTo, open, round, test } from './game.ts';
test('the preview names what it leaves out and can be switched, and Back keeps the text', async ({
  page,
}) => {
  const list = 'Word,Notes,Hint\nowl,An owl flew.,hoots\ncat,My cat naps.,purrs';
  await open(page);
  await goTo(page, 'My themes');
  await button(page, 'Import a list').click();
  await page.getByRole('textbox').fill(list);
  await button(page, 'Continue').click();
  await expect(page.getByText('Columns left out: B (Notes).')).toBeVisible();
  await page.goBack();
  await expect(round(page)).toBeVisible();
  await page.goForward();
  await button(page, 'Import a list').click();
  await expect(page.getByRole('textbox')).toHaveValue(list);
  await page.getByRole('textbox').fill('Hund\ndog\nKatze\ncat');
  await button(page, 'Continue').click();
  await page.getByText('Every second line is a hint').click();
  await expect(button(page, 'Import 2 words')).toBeVisible();
});

test('a few words pasted into a new theme leave its language alone', async ({ page }) => {
  await open(page, { url: './#/themes' });
  await button(page, 'New theme').click();
  await page
    .locator('[data-cell=word]')
    .first()
    .evaluate((cell) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', 'cat\ndog\nfish\nhorse\nbird');
      cell.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    });
  await expect(page.getByLabel('Word, row 5')).toHaveValue('bird');
  await expect(page.locator('summary .note')).toHaveText('English');
});
