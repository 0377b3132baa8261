import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { standInVoice } from '../platform/voice.ts';
import { themeOf } from '../rules/helpers.ts';
import { cutText } from './cut-text.ts';
import { answer, button, expect, expectAccessible, open, overflow, test } from './game.ts';
import { device, importText } from './teacher.ts';

test('a week of a school list is dictated with sentences, and the installed app reopens on it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(standInVoice);
  await page.addInitScript(() => (navigator.standalone = true));
  await open(page, { url: './#/practice', settings: { offered: false } });
  await button(page, 'School lists').click();
  await page
    .getByRole('dialog')
    .getByRole('combobox')
    .selectOption({ label: 'England, years 3–4' });
  await expect(page.getByRole('dialog')).toContainText('Open Government Licence');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Words with ea and ear/ }).click();
  await page.getByRole('button', { name: /^Practise \d/ }).click();
  await expect(page.locator('.cue')).toContainText('_____');
  const word = await answer(page, 'practice');
  await expect
    .poll(() => page.evaluate('said'))
    .toEqual([`en-GB: ${word}`, expect.stringContaining(` ${word}`), `en-GB: ${word}`]);
  expect([await overflow(page), await cutText(page)]).toEqual([{ x: 0, y: 0 }, []]);
  await button(page, 'QWERTY').click();
  await expect(page.locator('.tile-row').first()).toHaveText('qwertyuiop');
  await page.keyboard.type('ab');
  await page.goto('./');
  await expect(page.getByLabel('Your answer')).toHaveValue('ab');
});

test('a list with words that sound alike asks for their sentences, which are the cue without a voice', async ({
  page,
}) => {
  await open(page, { url: './#/practice' });
  await page.getByLabel('This week’s words').fill('their');
  await page.getByLabel('Sentence with “their”').fill('They lost their ball.');
  await expectAccessible(page);
  await button(page, 'Use these words').click();
  await button(page, 'Practise 1 word').click();
  await expect(page.locator('.cue')).toHaveText('They lost _____ ball.');
  await page.keyboard.type('their\n\n');
  await expect(page.getByRole('main')).toContainText('1 of 1Every word right');
});

test('an imported sentence reaches a worksheet, a link and a pupil’s practice', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, { url: './#/themes' });
  await importText(
    page,
    'Word;Sentence\nisland;We sailed to an island.\noften;It often rains here.',
  );
  await expect(page.getByLabel('Sentence, row 1')).toHaveValue('We sailed to an island.');
  await button(page, 'Share').click();
  const tablet = await device(browser, baseURL);
  await tablet.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await button(tablet, 'Practise').click();
  await tablet.getByLabel('Day of the test').selectOption({ index: 4 });
  await button(tablet, 'Use these words').click();
  await button(tablet, 'Practise 2 words').click();
  await expect(tablet.locator('.cue')).toHaveText(/We sailed to an _____\.|It _____ rains here\./);
  await tablet.close();
  await page.goto(`${page.url()}/print`);
  await expect(page.getByText('We sailed to an _____.').first()).toBeVisible();
});

test('a gap’s underscores never reach the voice', async ({ page }) => {
  await page.addInitScript(standInVoice);
  const theme = themeOf([], 'en', { words: [{ id: 'w', word: 'owl', hint: 'The ___ hoots' }] });
  await open(page, { url: `./#/${writeThemeLink({ theme, presets: { play: 'write' } })}` });
  await button(page, 'Hear the hint').click();
  await expect.poll(() => page.evaluate('said')).toEqual(['en-GB: The  …  hoots']);
});
