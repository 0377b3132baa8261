import { chooseFile, file } from './teacher.ts';
import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, goTo, open, round, test } from './game.ts';
test('the preview names what it leaves out and can be switched, and Back keeps the text', async ({
  page,
}) => {
  const list = 'Word,Notes,Hint\nowl,An owl flew.,hoots\ncat,My cat naps.,purrs';
  await open(page);
  await goTo(page, 'My themes');
  await button(page, 'Import a list').click();
  await page.getByRole('textbox').fill(list);
  await button(page, 'Continue').click();
  await expect(button(page, 'Column B (Notes)')).toBeVisible();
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

test('the school’s PDF goes into Practice, what was left out is one tap away, and a photo of it is no word', async ({
  page,
}) => {
  await open(page, { url: './#/practice' });
  const photo = {
    ...file('week.jpg', readFileSync('test/fixtures/photo.jpg')),
    mimeType: 'image/jpeg',
  };
  await chooseFile(page, 'PDF or other file', photo);
  await expect(page.getByRole('dialog')).toContainText('Scan Text');
  await button(page, 'Back').click();
  await page.keyboard.press('Shift');
  await chooseFile(page, 'PDF or other file', 'test/fixtures/lists/school-sheet.pdf');
  await expect(button(page, 'Import 10 words')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Primary School').click();
  await expect(button(page, 'Import 11 words')).toBeVisible();
  await page.getByLabel('Use line 1', { exact: true }).uncheck();
  await button(page, 'Import 10 words').click();
  await expect(page.getByText('0 of 10 words known')).toBeVisible();
});
