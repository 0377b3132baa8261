import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { themeOf } from '../rules/helpers.ts';
import { answer, button, counters, expect, open, test } from './game.ts';
import { cells, importText } from './teacher.ts';

// What the screen has shown as done is there after a reload at once. No test here waits for a write.

/** Another tab keeps the database to itself for some seconds. */
async function occupy(context, seconds) {
  const other = await context.newPage();
  await other.goto('./#/settings');
  await other.evaluate(async (seconds) => {
    const opening = indexedDB.open('hangman');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const entries = opening.result.transaction('entries', 'readwrite').objectStore('entries');
    const until = Date.now() + 1000 * seconds;
    const linger = () => Date.now() < until && (entries.count('').onsuccess = linger);
    linger();
  }, seconds);
}

const LATE = { timeout: 20_000 };

test('the week’s words and each answer outlast a reload, also with a busy database', async ({
  page,
  context,
}) => {
  await open(page, { url: './#/practice' });
  const box = page.getByLabel('This week’s words');
  await box.fill('owl - hoots\ncat - purrs\nfox - is red');
  await page.reload();
  await expect(box).toHaveValue(/owl[^]*fox/);

  await expect(page.getByText('All themes').last()).toBeVisible();
  await occupy(context, 10);
  await button(page, 'Use these words').click();
  await page.getByRole('banner').getByText('Words of').waitFor(LATE);
  await page.reload();
  await button(page, 'Test me').click(LATE);
  for (let count = 0; count < 3; count += 1) {
    await expect(counters(page)).toHaveText(String(3 - count));
    await page.getByLabel('Your answer').fill(await answer(page, 'practice'));
    await page.keyboard.press('Enter');
    await page.reload();
  }
  await expect(page.getByRole('heading', { name: '3 of 3' })).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByText('Ready! All 3 words are known.')).toBeVisible();
});

test('an edit outlasts its tab, and does not overwrite a later one', async ({ page, context }) => {
  await open(page, { url: './#/themes' });
  await importText(page, 'owl - hoots\ncat - purrs');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect.poll(() => cells(other)).toHaveLength(4);

  await occupy(context, 3);
  await page.getByLabel('Hint, row 1').fill('old');
  await page.getByLabel('Hint, row 2').fill('miaows');
  await page.close();
  await other.getByLabel('Hint, row 1').fill('new');
  await other.reload();
  await expect.poll(() => cells(other), LATE).toEqual(['owl', 'new', 'cat', 'miaows']);
});

test('two children practise in two tabs', async ({ page, context }) => {
  await open(page, { url: './#/practice' });
  await button(page, 'Add a child').click();
  await page.getByLabel('Name of the child who has practised so far').fill('Mia');
  await page.getByLabel('Name of child 2').fill('Tom');
  await button(page, 'Save').click();
  await expect(page.getByRole('radio', { name: 'Tom' })).toBeChecked();
  await page.getByLabel('This week’s words').fill('owl - hoots');
  await button(page, 'Use these words').click();
  await button(page, 'Practise 1 word').click();
  await page.getByLabel('Your answer').fill('ow');

  const other = await context.newPage();
  await other.goto('./#/practice');
  await other.getByRole('radio', { name: 'Mia' }).check();
  await page.reload();
  await expect(page.getByLabel('Your answer')).toHaveValue('ow');
});

test('"Practise" on a corrected link drills the correction, whatever other theme has the same words', async ({
  page,
}) => {
  const link = (id, word, changed) => {
    const theme = {
      ...themeOf([], 'en'),
      id,
      changed,
      edited: {},
      words: [{ id: 'freind', word, hint: 'A pal', edited: { word: changed } }],
    };
    return `./#/${writeThemeLink({ theme, presets: {} })}`;
  };
  await open(page, { url: link('a', 'freind', 1e12), settings: { play: 'little' } });
  await expect(page.locator('[data-letter]')).toHaveCount(26);
  await button(page, 'Save to my themes').click();
  await expect(page.locator('.keep')).toContainText('Saved');
  await page.goto(link('b', 'freind', 1e12));
  await expect(button(page, 'Save to my themes')).toBeEnabled();

  await page.goto(link('a', 'friend', 1.1e12));
  await expect(page.locator('.keep')).toContainText('Update');
  await button(page, 'Practise').click();
  await button(page, 'Use these words').click();
  await button(page, 'Practise 1 word').click();
  expect(await answer(page, 'practice')).toBe('friend');
});
