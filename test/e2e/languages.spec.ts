import { writeThemeLink } from '../../src/formats/theme-link.ts';
import { INTERFACE_LANGUAGES } from '../../src/languages/index.ts';
import { themeOf } from '../rules/helpers.ts';
import { cutText } from './cut-text.ts';
import {
  answer,
  appShown,
  expect,
  goTo,
  hintButton,
  open,
  overflow,
  round,
  test,
  tile,
} from './game.ts';

const HINT = 'Ein ziemlich langer Tipp, der auch auf schmalen Bildschirmen ganz zu lesen ist';
const WRITING = writeThemeLink({
  theme: themeOf([], 'de', { name: 'Woche 12', words: [{ id: 'w', word: 'Fahrrad', hint: HINT }] }),
  presets: { play: 'write' },
});
const GAMES = ['', WRITING, 'daily', 'journey/1', 'wordwize', 'munchie', 'word-maze'];
const PAGES = [
  'journey',
  'practice',
  'together',
  'arcade',
  'class',
  'class/new/',
  'themes',
  'together/post',
  'stats',
  'settings',
];

/** Controls whose text sticks out of them or of the screen. */
const spilling = (page) =>
  page.locator('button, .button, legend, .options span, dt').evaluateAll((all) =>
    all
      .filter((each) => each.checkVisibility() && !each.closest('.unseen, svg'))
      .filter(
        (each) =>
          each.getBoundingClientRect().right > innerWidth + 1 ||
          (each.clientWidth > 1 &&
            !each.matches('.tile') &&
            each.scrollWidth > each.clientWidth + 1),
      )
      .map((each) => each.textContent),
  );

for (const language of INTERFACE_LANGUAGES)
  test(`every screen in ${language} fits 320 px in both skins`, async ({ context }) => {
    for (const skin of ['modern', 'spectrum']) {
      const page = await context.newPage();
      await page.setViewportSize({ width: 320, height: 568 });
      await page.addInitScript(() => localStorage.clear());
      await open(page, { settings: { language, wordLanguage: language, skin, sound: false } });
      for (const route of [...GAMES, ...PAGES]) {
        const before = route && (await page.locator('main').elementHandle());
        await page.goto(`./#/${route}`);
        if (route === 'class/new/') await page.locator('dialog .primary').waitFor();
        else if (before) await before.waitForElementState('hidden');
        await page.locator('main :is(button, a, h2):visible').first().waitFor();
        const { x, y } = await overflow(page);
        expect
          .soft(
            [x, GAMES.includes(route) ? y : 0, await spilling(page), await cutText(page)],
            `${skin} #/${route.slice(0, 14)}`,
          )
          .toEqual([0, 0, [], []]);
      }
      await page.close();
    }
  });

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('the first round is in Portuguese, with its hint', async ({ page }) => {
    await page.goto('./');
    await appShown(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'pt');
    await expect(round(page)).toContainText('Animais');
    await page.getByRole('button', { name: /^Dica/ }).click();
    await expect(page.locator('.hint')).toHaveText(/\p{L}+ \p{L}+/u);
    await page.keyboard.type((await answer(page)).normalize('NFD').replace(/\p{M}/gu, ''));
    await expect(round(page)).toHaveAttribute('data-status', 'won');
  });
});

test('a learner practises French picture words with hints in their own language', async ({
  page,
}) => {
  await open(page);
  await page.getByRole('button', { name: /^Choose a theme/ }).click();
  await expect(page.getByRole('button', { name: /Picture words/ })).toHaveCount(0);
  await page.getByRole('dialog').getByLabel('Word language').selectOption('Français');
  await page.getByRole('button', { name: /^French · Picture words/ }).click();
  await expect.poll(() => answer(page)).toMatch(/^(l[ea]s? |l’)/);
  await hintButton(page).click();
  await expect(page.locator('[data-picture]')).toBeVisible();
  await goTo(page, 'Practice');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice');
  await page.getByRole('button', { name: /^Choose a theme/ }).click();
  await page.getByRole('dialog').getByLabel('Word language').selectOption('Français');
  await page.getByRole('button', { name: /^French · Picture words/ }).click();
  await expect(page.getByRole('main')).toContainText(/New\s*240/);
});

test('kana are guessed by romaji and by an input method', async ({ page }) => {
  await open(page, {
    url: `./#/${writeThemeLink({ theme: themeOf(['がっこう'], 'ja'), presets: {} })}`,
  });
  await page.getByPlaceholder('Type romaji or kana here').waitFor();
  await page.keyboard.type('gakko');
  await expect(page.locator('[data-slot]')).toHaveText(['が', 'っ', 'こ', '']);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'う', selectionStart: 1, selectionEnd: 1 });
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  await browser.send('Input.insertText', { text: 'う' });
  await expect(round(page)).toHaveAttribute('data-status', 'won');
  await expect(round(page)).toHaveAttribute('data-misses', '0');
});

test('a Hebrew word runs from the right before and after its first hit', async ({ page }) => {
  await open(page, {
    url: `./#/${writeThemeLink({ theme: themeOf(['מים'], 'he'), presets: {} })}`,
  });
  const lefts = () =>
    page.locator('[data-slot]').evaluateAll((all) => all.map((slot) => slot.offsetLeft));
  await round(page).waitFor();
  const before = await lefts();
  expect(before[0]).toBeGreaterThan(before[2]);
  await tile(page, 'מ').click();
  await expect(page.locator('[data-slot]')).toHaveText(['מ', '', 'ם']);
  expect(await lefts()).toEqual(before);
});
