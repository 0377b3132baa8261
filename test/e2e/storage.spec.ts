import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  goTo,
  guess,
  hintButton,
  next,
  open,
  pattern,
  round,
  seed,
  streak,
  test,
  win,
} from './game.ts';
import { stock } from './stock.ts';

const fixture = (name) => readFileSync(`test/fixtures/v1/saves/${name}.json`, 'utf8');

/** Reads one database entry, after writing it if a text is given. */
const entry = (page, key, text) =>
  page.evaluate(
    async ([key, text]) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('hangman'));
      const store = database.transaction('entries', 'readwrite').objectStore('entries');
      if (text) store.put(text, key);
      return done(store.get(key));
    },
    [key, text],
  );

test('saves of format 1 resume', async ({ page }) => {
  await seed(page, { settings: fixture('settings'), classic: fixture('classic') });
  await page.goto('./');
  await expect(round(page)).toHaveAttribute('data-misses', '2');
  await expect(streak(page)).toHaveText('3');
  await page.keyboard.type('dghog\n');
  await expect(streak(page)).toHaveText('4');
});

test('a reload resumes the round and undoes no miss', async ({ page }) => {
  await open(page, { word: 'hedgehog' });
  await guess(page, 'ex');
  await page.reload();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  expect(await pattern(page)).toBe('_E__E___');
});

test('two tabs share one game and keep each other’s settings', async ({ page, context }) => {
  await open(page, { word: 'ox' });
  const other = await context.newPage();
  await other.goto('./');
  await guess(page, 'ao');
  await expect(round(other)).toHaveAttribute('data-misses', '1');
  await guess(other, 'x');
  await expect(round(page)).toHaveAttribute('data-status', 'won');
  await next(other);
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  await win(page);
  await button(page, 'Sound').click();
  await goTo(other, 'Settings');
  await other.getByRole('radio', { name: 'Dark' }).check();
  await other.close();
  await page.reload();
  await expect(streak(page)).toHaveText('2');
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

for (const [notice, text] of [
  ['is damaged', '{"version":1,"data":{"sound":'],
  ['newer version', '{"version":99,"data":{}}'],
]) {
  test(`data that ${notice} names is set aside and never overwritten`, async ({ page }) => {
    await seed(page, { classic: text, settings: text });
    await page.goto('./');
    await expect(page.getByText(notice)).toBeVisible();
    await expect(round(page)).toBeVisible();
    await button(page, 'Sound').click();
    await win(page, 'classic~2');
    await page.reload();
    await expect(streak(page)).toHaveText('1');
    await expect(page.getByText(notice)).toHaveCount(0);
    const kept = await page.evaluate(() => [
      localStorage['hangman:classic'],
      localStorage['hangman:settings'],
    ]);
    expect(kept).toEqual([text, text]);
  });

  test(`so is a database entry that ${notice} names`, async ({ page }) => {
    await open(page, { settings: { theme: 'en-food' } });
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
    await entry(page, 'progress/en-food/', text);
    await win(page);
    await expect(page.getByText(notice)).toBeVisible();
    await next(page);
    expect(await entry(page, 'progress/en-food/')).toBe(text);
  });
}

const BREAKAGES = {
  forbidden: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'not answering': () => {
    IDBFactory.prototype.open = () =>
      Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name} the game plays and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(breakage);
    await page.goto('./');
    await expect(page.getByText('The game cannot save')).toBeVisible();
    await button(page, 'Dismiss').click();
    for (const key of ['Enter', 'Enter']) await hintButton(page).press(key);
    await expect(round(page)).toHaveAttribute('data-misses', '1');
    await button(page, 'Give up').click();
    await next(page);
    await expect(page.getByText('The game cannot save')).toHaveCount(0);
  });
}

test('screens whose data cannot be read say so, and fill once it can', async ({ page }) => {
  await open(page);
  await stock(page);
  await page.addInitScript(() => {
    const open = Object.getOwnPropertyDescriptor(IDBFactory.prototype, 'open').value;
    IDBFactory.prototype.open = function (...args) {
      if (!window.mended) throw new DOMException('Connection lost', 'UnknownError');
      return open.apply(this, args);
    };
  });
  for (const [route, shown] of [
    ['themes', '.own-theme'],
    ['class', '.assignment'],
    ['stats', '.chart'],
    ['practice', '.practice .starts'],
  ]) {
    await page.goto(`./#/${route}`);
    await page.reload();
    await expect(page.getByText('could not be loaded')).toBeVisible();
    await expect(page.locator('.empty')).toHaveCount(0);
    if (route === 'themes') {
      await button(page, 'Back up everything').click();
      await expect(page.getByText('No backup was made')).toBeVisible();
    }
    await page.evaluate(() => (window.mended = true));
    await expect(page.locator(shown)).toBeVisible();
  }
});

test('a screen that fails to load names the connection, and offers a way back to the round', async ({
  page,
  problems,
}) => {
  await open(page, { word: 'ox' });
  await guess(page, 'a');
  await page.route('**/ThemesScreen*.js', (route) => route.abort());
  await goTo(page, 'My themes');
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await button(page, 'Back to the game').click();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  expect(problems.splice(0).join()).toContain('ThemesScreen');
});

test('a theme that fails to load is explained', async ({ page, problems }) => {
  let broken = true;
  await page.route('**/words-*', (route) => (broken ? route.abort() : route.continue()));
  await open(page, { settings: { theme: 'en-food' } });
  await expect(page.getByRole('alert')).toContainText('not on your device yet');
  page.once('framenavigated', () => (broken = false));
  await button(page, 'Reload').click();
  await expect(round(page)).toBeVisible();
  expect(problems.splice(0).join()).toContain('ERR_FAILED');
});
