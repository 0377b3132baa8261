import {
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  open,
  overflow,
  test,
  tile,
} from './game.ts';

const GERMAN = { language: 'de', wordLanguage: 'de', limit: 13 };
const HINT = 'Ein ziemlich langer Tipp, der auch auf schmalen Bildschirmen ganz zu lesen ist';
const WORDS = ['Ei', 'Donaudampfschifffahrtsgesellschaft', 'Der Apfel fällt nicht weit vom Stamm'];

const SKINS = ['modern', 'spectrum'];

const fontSize = (locator) =>
  locator.evaluate((each) => parseFloat(getComputedStyle(each).fontSize));

const SIZES = [
  [320, 640],
  [360, 640],
  [375, 553],
  [640, 360],
  [667, 320],
  [768, 1024],
  [1024, 768],
  [1366, 768],
  [1920, 1080],
];

/** For each word, its lines less its marks, and whether the marks stand just after its slots. */
const breaks = (page) =>
  page.locator('.run').evaluateAll((runs) =>
    runs.map((run) => {
      const slots = Array.from(run.children, (slot) => slot.getBoundingClientRect());
      const mark = getComputedStyle(run, '::after');
      const marks = Math.round(parseFloat(mark.height) / slots[0].height);
      const start = run.getBoundingClientRect().right - parseFloat(mark.width);
      const gap = start - Math.max(...slots.map(({ right }) => right));
      const lines = new Set(slots.map(({ top }) => top)).size;
      return { unmarked: lines - marks, beside: marks === 0 || Math.abs(gap) < 1 };
    }),
  );

for (const [word, skin] of WORDS.flatMap((each) => SKINS.map((name) => [each, name]))) {
  test(`"${word}" fits every screen from hint to result in the ${skin} skin`, async ({ page }) => {
    async function atEverySize(check) {
      for (const [width, height] of SIZES) {
        await test.step(`${width} × ${height}`, async () => {
          await page.setViewportSize({ width, height });
          expect(await overflow(page)).toEqual({ x: 0, y: 0 });
          await check(width < height);
        });
      }
    }

    await open(page, { word, hint: HINT, settings: { ...GERMAN, skin } });
    await page.getByRole('button', { name: /^Tipp/ }).click();
    await atEverySize(async (upright) => {
      const key = await tile(page, 'Q').boundingBox();
      expect(key.height).toBeGreaterThanOrEqual(upright ? 48 : 36);
      expect(await breaks(page)).toEqual(
        word.split(' ').map(() => ({ unmarked: 1, beside: true })),
      );
    });
    await button(page, 'Aufgeben').click();
    await atEverySize(async () => {
      const letter = await fontSize(page.locator('[data-slot] span').first());
      expect(letter).toBeGreaterThanOrEqual(await fontSize(tile(page, 'Q')));
      expect(letter).toBeGreaterThanOrEqual(
        await fontSize(page.getByRole('heading', { level: 2 })),
      );
    });
  });
}

test('at 400% zoom the game scrolls one way only and can be finished', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await open(page, { word: 'Öl', settings: GERMAN });
  for (const letter of 'ÖL') await tile(page, letter).click();
  await expect(button(page, 'Nächstes Wort')).toBeInViewport();
  expect((await overflow(page)).x).toBe(0);
  await goTo(page, 'Einstellungen');
  await page.getByRole('radio', { name: 'AZERTY' }).check();
  expect((await overflow(page)).x).toBe(0);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in ${colorScheme} colours`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, { word: 'hedgehog' });
    await guess(page, 'ex');
    for (const name of [/^Hint/, /Solve/, /Cancel/, /Give up/, /Choose a theme/, /Close/, /Menu/]) {
      await page.getByRole('button', { name }).click();
      if (/Choose|Menu/.test(name)) await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
    }
    await page.getByRole('link', { name: 'Settings' }).click();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();
    await expectAccessible(page);
  });
}
