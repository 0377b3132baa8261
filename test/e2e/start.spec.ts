import { readFileSync } from 'node:fs';
import {
  answer,
  appShown,
  button,
  expect,
  goTo,
  guess,
  next,
  open,
  round,
  sealed,
  seed,
  test,
  tile,
  win,
} from './game.ts';

test.use({ reducedMotion: 'no-preference' });

const shift = (page) =>
  page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise((resolve) => requestAnimationFrame(resolve));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) =>
        sources.map(
          ({ node, previousRect: from, currentRect: to }) =>
            `${node?.textContent} by ${to.x - from.x}, ${to.y - from.y}`,
        ),
      );
  });

/** Opens the page and holds back everything else, until the function that it returns lets it through. */
async function openPageAlone(page, entries = {}) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/**', (route) => released.then(() => route.continue()));
  await seed(page, entries);
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await appShown(page);
    await page.unrouteAll();
  };
}

const drawing = (page) =>
  page.locator('[data-status], .stage, .slot, [data-letter]').evaluateAll((all) =>
    all.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const text = each.matches('.slot, .tile') && each.textContent;
      return [
        each.classList[0],
        Object.fromEntries(Object.entries(each.dataset)),
        text,
        [x, y, width, height].map(Math.round),
      ];
    }),
  );

test('a newcomer plays an animal before anything else has loaded, and the app takes over unseen', async ({
  page,
}) => {
  const letThrough = await openPageAlone(page);
  const word = await answer(page);
  expect(readFileSync('src/themes/en/animals.json', 'utf8')).toContain(`"${word}"`);
  await tile(page, word[0].toUpperCase()).click();
  await page.keyboard.press('v');
  await tile(page, 'X').focus();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  const before = await drawing(page);
  await letThrough();
  expect(await drawing(page)).toEqual(before);
  await expect(tile(page, 'X')).toBeFocused();
  await page.keyboard.press('j');
  await expect(round(page)).toHaveAttribute('data-misses', '2');
});

test('a saved round with a long word and its hint shows the same way, at any size', async ({
  page,
}) => {
  const { data } = JSON.parse(readFileSync('test/fixtures/v1/saves/classic.json', 'utf8'));
  Object.assign(data.round.puzzle, { word: 'the antidisestablishmentarianism' });
  data.round.draft = null;
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const letThrough = await openPageAlone(page, {
      classic: sealed(data),
      settings: sealed({ layout: 'azerty' }),
    });
    await expect(round(page)).toHaveAttribute('data-misses', '2');
    const before = await drawing(page);
    await letThrough();
    expect(await drawing(page)).toEqual(before);
  }
});

test('a round that is won before the app is there counts once, and a tap that spans the change counts too', async ({
  page,
}) => {
  let letThrough = await openPageAlone(page);
  await win(page);
  await letThrough();
  await next(page);
  letThrough = await openPageAlone(page);
  await tile(page, 'Q').hover();
  await page.mouse.down();
  const shown = letThrough();
  // The app has all that it needs, and would take over now but for the tap.
  await page.waitForFunction(
    () =>
      window.themeIndexes &&
      performance.getEntriesByType('resource').some(({ name }) => /text-en/.test(name)),
  );
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await page.mouse.up();
  await shown;
  await expect(tile(page, 'Q')).not.toHaveAttribute('data-state', 'unused');
  await goTo(page, 'Statistics');
  await expect(page.getByRole('definition').first()).toHaveText('1');
});

test('the page writes nothing over a save that it cannot read', async ({ page }) => {
  const classic = '{"version":99,"data":{}}';
  await openPageAlone(page, { classic });
  await page.keyboard.press('e');
  await expect(page.getByText('Hangman')).toBeVisible();
  expect(
    await page.evaluate(() => Object.entries(localStorage).sort(([a], [b]) => a.localeCompare(b))),
  ).toEqual([
    ['hangman:classic', classic],
    ['seeded', 'true'],
  ]);
});

test('if the app fails to load, the page names the connection and the round goes on', async ({
  page,
  problems,
}) => {
  await page.route('**/assets/app-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await win(page);
  await button(page, 'Reload').click();
  await expect(button(page, 'Next word')).toBeVisible();
  expect(problems.splice(0).join()).toContain('app-');
});

test.describe('a browser that is too old', () => {
  test.use({ locale: 'de-DE' });

  test('is told so in its language', async ({ page }) => {
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.goto('./');
    await expect(page.getByRole('alert')).toHaveText(/zu alt .* Safari\/iOS 16\.4/);
    await expect(round(page)).toHaveCount(0);
  });
});

for (const skin of ['modern', 'spectrum']) {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1920, 1080],
  ]) {
    test(`nothing moves as the ${skin} skin starts at ${width} × ${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      async function expectCalmStart() {
        await expect(page.getByRole('heading', { name: 'Hangman' })).toBeFocused();
        expect(await shift(page)).toEqual([]);
      }
      await open(page, { settings: { skin } });
      await expectCalmStart();
      await guess(page, 'e');
      await page.reload();
      await expectCalmStart();
      await page.getByRole('button', { name: /^Hint/ }).click();
      await page.reload();
      await expectCalmStart();
    });
  }
}

test.describe('a tab opened in the background', () => {
  test.use({ serviceWorkers: 'allow' });

  test('is whole and installs without a frame', async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      window.requestAnimationFrame = () => 0;
    });
    await open(page);
    await expect(button(page, 'Menu')).toBeAttached();
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), {
        timeout: 30_000,
      })
      .toBe('activated');
  });
});

const parts = (page) =>
  page
    .locator('.stage .figure :is(path, rect)')
    .evaluateAll((all) => all.map((each) => each.getAttribute('d')));

test('the picture comes with the page and follows a miss, and an offer to install waits for the app', async ({
  page,
}) => {
  const letThrough = await openPageAlone(page);
  await expect(page.locator('[data-scene=farm]')).toBeVisible();
  await page.keyboard.press('x');
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => {} })),
  );
  const before = await parts(page);
  await letThrough();
  expect(before.length).toBeGreaterThan(20);
  expect(await parts(page)).toEqual(before);
  await button(page, 'Menu').click();
  await expect(page.getByRole('button', { name: /^Install/ })).toBeVisible();
});

for (const settings of [{ figure: 'balloons' }, { hat: 'crown' }, { outfit: '123' }])
  test(`the page shows no figure or scene that is not hers: ${JSON.stringify(settings)}`, async ({
    page,
  }) => {
    const { data } = JSON.parse(readFileSync('test/fixtures/v1/saves/classic.json', 'utf8'));
    Object.assign(data.round, { draft: null, limit: 6 });
    await openPageAlone(page, { classic: sealed(data), settings: sealed(settings) });
    await expect(page.locator('.misses-left')).toBeVisible();
    await expect(page.locator('.stage svg')).toHaveCount(0);
  });
