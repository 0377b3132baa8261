import { cutText } from './cut-text.ts';
import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { contentFrom, withIds } from '../../src/rules/words/entry.ts';
import { standInVoice } from '../platform/voice.ts';
import { themeOf } from '../rules/helpers.ts';
import {
  answer,
  backgroundStarted,
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  hintButton,
  open,
  overflow,
  round,
  test,
  tile,
} from './game.ts';
import { importText } from './teacher.ts';

const linkTo = (cells, presets, language = 'de', more = {}) =>
  `./#/${writeThemeLink({ theme: themeOf([], language, { words: withIds([contentFrom(cells)]), ...more }), presets })}`;
const written = (page) => page.locator('[data-answer]');
const said = (page) => expect.poll(() => page.evaluate('said'));

async function expectToFit(page) {
  for (const [width, height] of [
    [640, 360],
    [1920, 1080],
    [320, 568],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    expect(await cutText(page)).toEqual([]);
  }
}

for (const skin of ['modern', 'spectrum']) {
  test(`a word is written by keys, marked, and written again by tiles in the ${skin} skin`, async ({
    page,
  }) => {
    await open(page, {
      url: linkTo(['l’Été', 'summer', '☀️'], { play: 'write' }, 'fr'),
      settings: { skin },
    });
    await expect(page.getByRole('img', { name: 'A picture of the word' })).toHaveText('☀️');
    for (const [name, value] of Object.entries({
      spellcheck: 'false',
      autocorrect: 'off',
      inputmode: 'none',
    }))
      await expect(page.getByRole('textbox')).toHaveAttribute(name, value);
    await page.keyboard.type("l'ét");
    await page.reload();
    await expect(written(page)).toHaveAttribute('data-answer', "l'ét");
    await expectAccessible(page);
    await page.keyboard.type('\n');
    await expect(page.locator('[data-mark]:not([data-mark=right])')).toHaveText(['é', '']);
    await expect(page.locator('mark')).toHaveText(['É', 'é']);
    await expect(round(page)).toHaveAttribute('data-misses', '1');
    await expectAccessible(page);
    await expectToFit(page);

    await page.keyboard.press('Enter');
    await expect(page.getByRole('main')).not.toContainText('Été');
    for (const name of ['l', "'", 'Capital letter', 'É', 'x', 'Erase', 't', 'é', 'Check'])
      await button(page, name).click();
    await expect(round(page)).toHaveAttribute('data-status', 'won');
    await page.keyboard.press('Enter');
    await expect(page.getByText('You solved 0 of 1 word.')).toBeVisible();
  });
}

test('a word without a hint is shown until a tap has let the voice start, and then spoken', async ({
  page,
}) => {
  await page.addInitScript(standInVoice, { locked: true });
  await open(page, { url: linkTo(['Fahrrad'], { play: 'write' }) });
  await expect(written(page)).toHaveText('Fahrrad');
  await button(page, 'Ready').click();
  await page.keyboard.type('Fahrrad\n\n');
  await page.getByText('Every word solved').waitFor();
  await page.keyboard.press('Enter');
  await said(page).toEqual(['de-DE: Fahrrad']);
  await expect(written(page)).toHaveText('');
});

test('a picture is a hint, and hint and word are spoken each in its language', async ({ page }) => {
  await page.addInitScript(standInVoice);
  const background = backgroundStarted(page);
  await open(page, {
    url: linkTo(['Hund', 'dog', '🐕'], {}, 'de', { hintLanguage: 'en' }),
    settings: { speech: true },
  });
  await expect(page.locator('[data-picture]')).toHaveCount(0);
  await background;
  await hintButton(page).click();
  await expect(page.locator('[data-picture]')).toHaveText('🐕');
  await guess(page, 'hund');
  await button(page, 'Hear the word').click();
  await said(page).toEqual(['en-GB: dog', 'de-DE: Hund', 'de-DE: Hund', 'en-GB: dog']);
});

test('little ones get a picture, a voice and ten keys, and the usual round waits', async ({
  page,
}) => {
  await page.addInitScript(standInVoice);
  await open(page, { word: 'hedgehog' });
  await guess(page, 'e');
  await goTo(page, 'Settings');
  await page.getByLabel('Little ones').check();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.locator('[data-letter]')).toHaveCount(10);
  await expect(page.locator('[data-picture]')).toBeVisible();
  await expect(page.locator('.balloons')).toBeVisible();
  const word = await answer(page, 'guest:little');
  await tile(page, word[0].toUpperCase()).click();
  await said(page).toEqual([`en-GB: ${word}`, `en-GB: ${word[0].toLowerCase()}`]);
  await expectAccessible(page);
  await expectToFit(page);
  await guess(page, word);
  await expect(button(page, 'Next word')).toHaveText('');
  await goTo(page, 'Settings');
  await page.getByLabel('Little ones').uncheck();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.locator('[data-slot]')).toHaveText(['', 'E', '', '', 'E', '', '', '']);
});

test('a word that little ones lose ends with new balloons and no verdict', async ({ page }) => {
  await open(page, { url: linkTo(['Ei'], { play: 'little' }) });
  // There is neither picture nor voice.
  await expect(page.locator('.model')).toHaveText('EI');
  const keys = await page.locator('[data-letter]').allTextContents();
  await guess(page, keys.join('').replace(/[EI]/g, ''));
  await expect(round(page)).toHaveAttribute('data-status', 'lost');
  await expect(page.locator('.balloon')).toHaveCount(6);
  await expect(page.locator('.verdict')).toHaveCount(0);
});

test('the editor suggests pictures, which she takes, changes and searches for', async ({
  page,
}) => {
  await open(page, { url: './#/themes' });
  await importText(page, 'dog - barks\napple - grows on trees\nfreedom - no walls');
  await button(page, 'Use 2 suggested pictures').click();
  await button(page, 'Picture for “freedom”').click();
  await page.getByLabel('Search, or paste').fill('dove');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Picture for “apple”/ }).click();
  await button(page, 'No picture').click();
  await page.reload();
  await expect(page.locator('[data-picture]')).toHaveText(['🐕', '🕊️']);
  await expect(page.getByRole('button', { name: /suggested/i })).toHaveCount(0);
});
