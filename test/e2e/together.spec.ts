import { cutText } from './cut-text.ts';
import {
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  hesitate,
  hintButton,
  next,
  open,
  overflow,
  pattern,
  round,
  test,
} from './game.ts';
import { device } from './teacher.ts';

const seats = (...players) => players.map((computer) => ({ name: '', computer }));
const teams = (more) => ({
  seats: seats(null, null),
  source: 'theme',
  language: 'en',
  words: 3,
  limit: 6,
  seconds: 0,
  ...more,
});
const current = (page) => page.locator('[data-team][aria-current]');
const scores = (page) =>
  page
    .locator('[data-team]')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.team} ${dataset.score}`).join(', '));

async function start(page, setup, settings = {}) {
  await open(page, { url: './#/together', settings, saves: { teams: teams(setup) } });
  await page.locator('[data-start]').click();
  await page.locator('[data-team]').first().waitFor();
}

async function setWord(page, word) {
  await page.getByLabel('Secret word').fill(word);
  await page.keyboard.press('Enter');
}

async function play(page, word, letters) {
  await setWord(page, word);
  await round(page).waitFor();
  await guess(page, letters);
}

test('three teams play to a score worked out by hand', async ({ page }) => {
  await open(page, { url: './#/together' });
  await button(page, 'Add a team').click();
  await page.getByLabel('Name of team 3').fill('Owls');
  await page.getByLabel('A teacher').check();
  await page.getByRole('group', { name: 'Words', exact: true }).getByLabel('3').check();
  await page.locator('[data-start]').click();

  // Red: A is 3, then X misses. Blue's M was misheard; N is 2, and B is 1 and 3 for the word.
  await play(page, 'banana', 'axm');
  await expect(current(page)).toContainText('Owls');
  await button(page, 'Undo').click();
  await expect(page.locator('[data-letter=M]')).toHaveAttribute('data-state', 'unused');
  await expect(page.getByRole('status')).toContainText(
    'Next to guess: Blue. 8 lives left. Scores: Red 3, Blue 0, Owls 0.',
  );
  await guess(page, 'nb');
  await expect(page.getByRole('heading', { name: 'Blue got it!' })).toBeVisible();
  await page.keyboard.press('Enter');

  // Blue starts: E is 2, L and P 1 each, and three hits end the turn. The Owls solve: 4 and 3.
  await play(page, 'elephant', 'elp');
  await page.reload();
  await expect(current(page)).toContainText('Owls');
  await expectAccessible(page);
  await button(page, /^Solve/).click();
  await guess(page, 'hant');
  await page.keyboard.press('Enter');
  await button(page, 'Next word').click();

  // The Owls' 2 go with the mistyped word. Then they are skipped, and Red has 2 and 3.
  await play(page, 'oox', 'o');
  await button(page, 'Teams and scores').click();
  await button(page, 'Give a point to Owls').click();
  await page.getByRole('button', { name: /^Skip this word/ }).click();
  await play(page, 'ox', 'x');
  await button(page, 'Undo').click();
  await button(page, 'Skip this turn').click();
  await guess(page, 'ox');
  await button(page, 'See results').click();

  await expect(page.getByRole('heading', { name: 'Winner: Blue' })).toBeVisible();
  expect(await scores(page)).toBe('Blue 10, Red 8, Owls 8');
  await expectAccessible(page);
  await hesitate(page);
  await button(page, 'Rematch').click();
  await expect.poll(() => scores(page)).toBe('Red 0, Blue 0, Owls 0');
});

test('two taps start a game that keeps the display awake and the statistics empty', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const request = async () => ((window.awake = true), { release: () => (window.awake = false) });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await open(page);
  await goTo(page, 'Together');
  await page.locator('[data-start]').click();
  await expect(current(page)).toContainText('Red');
  await guess(
    page,
    await page.evaluate(
      () => JSON.parse(localStorage['hangman:matches']).data[0].play.round.puzzle.word,
    ),
  );
  await next(page);
  await expect(current(page)).toContainText('Blue');
  expect(await page.evaluate(() => window.awake)).toBe(true);
  await goTo(page, 'Statistics');
  await expect(page.getByText('No statistics yet')).toBeVisible();
  expect(await page.evaluate(() => window.awake)).toBe(false);
});

test('the computer thinks about a child’s word, and nobody guesses for it', async ({ page }) => {
  await page.clock.install();
  await start(page, { seats: seats(null, 'strong'), source: 'sides' });
  await play(page, 'zzz', 'z');
  await expect(current(page)).toContainText(/^Computer.*Hmm/);
  await expect
    .poll(
      async () => {
        await page.clock.runFor(2000);
        return round(page).getAttribute('data-status');
      },
      { intervals: [50] },
    )
    .toBe('lost');
  expect(await scores(page)).toBe('Red 5, Computer 0');
  await next(page);
  await expect(current(page)).toContainText('Red');
});

for (const skin of ['modern', 'spectrum']) {
  test(`teams are renamed during a game, and long names show whole in the ${skin} skin`, async ({
    page,
  }) => {
    await start(page, { seats: seats(null, null, null) }, { skin });
    await button(page, 'Teams and scores').click();
    const names = ['Les Licornes dorées', 'Les Lions', '\u202eOwls'];
    for (const [at, name] of names.entries())
      await page.getByLabel(`Name of team ${at + 1}`).fill(name);
    await expect(button(page, 'Give a point to \u2068\u202eOwls\u2069')).toBeVisible();
    await button(page, 'Close').click();
    await page.reload();
    await expect(page.locator('.team-name')).toHaveText(names);
    await hintButton(page).click();
    for (const [width, height] of [
      [375, 553],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      expect
        .soft([await overflow(page), await cutText(page)], `at ${width}`)
        .toEqual([{ x: 0, y: 0 }, []]);
    }
  });

  test(`six teams fit a phone and a projector in the ${skin} skin`, async ({ page }) => {
    await start(
      page,
      { seats: seats(...Array(6).fill(null)), seconds: 30 },
      { skin, language: 'de' },
    );
    await round(page).waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Tipp/ }).click();
    for (const [width, height] of [
      [360, 640],
      [375, 553],
      [640, 360],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await overflow(page), `at ${width}`).toEqual({ x: 0, y: 0 });
      expect.soft(await cutText(page), `at ${width}`).toEqual([]);
    }
    expect((await page.locator('.team-score').first().boundingBox()).height).toBeGreaterThanOrEqual(
      70,
    );
  });
}

test('four legs of a rally go between two browsers', async ({ page: mia, browser, baseURL }) => {
  const oma = await device(browser, baseURL);
  for (const page of [mia, oma])
    await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  const tally = (page) => page.getByRole('banner').getByRole('definition');

  async function send(page, word) {
    await setWord(page, word);
    await button(page, 'Send').click();
    return page.evaluate(() => window.sent);
  }

  async function answer(page, link, replay, letters) {
    await page.goto(link);
    if (replay) {
      await expect(page.getByText(replay)).toBeVisible();
      await button(page, 'Your turn').click();
    }
    await round(page).waitFor();
    await guess(page, letters);
    await button(page, 'Choose the next word').click();
  }

  await oma.emulateMedia({ reducedMotion: 'reduce' });
  await open(mia, { url: './#/together/post' });
  await mia.getByLabel('Your name').fill('Mia');
  await mia.getByRole('radio', { name: '9' }).check();
  const first = await send(mia, 'cat');
  await expectAccessible(mia);

  await answer(oma, first, '', 'bdefghicat');
  await oma.getByLabel('Your name').fill('Oma');
  const second = await send(oma, 'dog');
  await answer(mia, second, 'Oma got it with 7 misses.', 'abcefhijk');
  const third = await send(mia, 'owl');
  await answer(oma, third, 'Mia did not get it.', 'owl');
  const fourth = await send(oma, 'fox');

  await mia.goto(fourth);
  await button(mia, 'Your turn').click();
  await guess(mia, 'f');
  await mia.goto(second);
  await expect(mia.getByText('You have already played that link.')).toBeVisible();
  expect(await pattern(mia)).toBe('F__');
  await guess(mia, 'ox');
  await expect(tally(mia)).toHaveText(['1', '3']);
  await oma.goto(first);
  await expect(oma.getByText('You have already played that link.')).toBeVisible();
  await expect(tally(oma)).toHaveText(['3', '0']);
});
