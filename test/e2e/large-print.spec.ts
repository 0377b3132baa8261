import { cutText } from './cut-text.ts';
import { expect, open, overflow, test } from './game.ts';

const LONG = {
  de: 'Schneeballschlacht',
  en: 'hippopotamus',
  es: 'estacionamiento',
  fr: 'réfrigérateur',
  it: 'aspirapolvere',
  pt: 'liquidificador',
};
const HINT = 'It is very large, and most people have seen one at least once';

const narrowestKey = (page) =>
  page
    .locator('.tile')
    .evaluateAll((tiles) => Math.min(...tiles.map((tile) => tile.getBoundingClientRect().width)));

async function expectFit(page) {
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  expect(await narrowestKey(page)).toBeGreaterThanOrEqual(48);
  await expect(page.locator('.tile').last()).toBeInViewport({ ratio: 1 });
  for (const each of await page.locator('.panel :is(.helps, .answers) .button').all())
    await expect(each).toBeInViewport({ ratio: 1 });
}

test.use({ viewport: { width: 390, height: 844 } });

for (const skin of ['modern', 'spectrum'])
  for (const [language, word] of Object.entries(LONG))
    test(`a round and Write it fit a phone at 200% in ${language}, in the ${skin} skin`, async ({
      page,
    }) => {
      await open(page, {
        word,
        hint: HINT,
        settings: { skin, language, wordLanguage: language, textSize: 200 },
      });
      await expectFit(page);
      await page.locator('.helps .button').first().click();
      await expect(page.getByText(HINT).first()).toBeInViewport();
      await expectFit(page);
      await page.evaluate(() => {
        const saved = JSON.parse(localStorage['hangman:settings']);
        localStorage['hangman:settings'] = JSON.stringify({
          ...saved,
          data: { ...saved.data, play: 'write' },
        });
      });
      await page.reload();
      await expect(page.locator('.writing')).toBeVisible();
      await expectFit(page);
    });

test('the game follows the browser’s text size too', async ({ page, context }) => {
  await (
    await context.newCDPSession(page)
  ).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await open(page, { word: 'hippopotamus' });
  await expectFit(page);
  expect(await cutText(page)).toEqual([]);
});

for (const skin of ['modern', 'spectrum'])
  test(`no text is under 14 px in the ${skin} skin`, async ({ page }) => {
    await open(page, { settings: { skin } });
    for (const route of [
      '',
      'daily',
      'journey',
      'journey/1',
      'practice',
      'together',
      'arcade',
      'wordwize',
      'word-maze',
      'munchie',
      'themes',
      'class',
      'stats',
      'settings',
    ]) {
      await page.goto(`./#/${route}`);
      await page.reload();
      await page.getByRole('main').waitFor();
      const small = await page.locator('body *:not(svg *)').evaluateAll((all) =>
        all
          .filter(
            (each) =>
              [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()) &&
              each.checkVisibility(),
          )
          .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 13.99)
          .map((each) => each.textContent),
      );
      expect(small, route).toEqual([]);
    }
  });
