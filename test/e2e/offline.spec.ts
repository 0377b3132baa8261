import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from './browser.js';
import {
  answer,
  button,
  expect,
  goTo,
  guess,
  hesitate,
  next,
  open,
  pickTheme,
  round,
  test,
  win,
  workerReady,
} from './game.ts';

test.use({ serviceWorkers: 'allow', fetchesAhead: true });

const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 8);

test('after one visit under a sub-path, everything works offline', async ({
  page,
  context,
  host,
}) => {
  await open(page, { url: host.url, settings: { sound: false } });
  await workerReady(page);
  host.folder = 'nowhere';
  await context.setOffline(true);
  await page.goto(`${host.url}?from=messenger#/settings`);
  const tone = page.waitForResponse(/synth/);
  await page.getByLabel('Play sounds').check();
  expect((await tone).ok()).toBe(true);
  await page.getByRole('radio', { name: 'Balloons' }).check();
  await goTo(page, 'Classic');
  await pickTheme(page, /^Seaside/);
  await expect(page.getByRole('status')).toContainText('Seaside');
  await win(page);
  const fonts = await page.evaluate(() =>
    document.fonts.load('700 1em "Atkinson Hyperlegible Next"', 'ał').then((faces) => faces.length),
  );
  expect(fonts).toBe(2);
});

test('a file that fails at the first visit is tried again, and the menu says how things stand', async ({
  page,
  host,
  problems,
}) => {
  host.missing = /spectrum/;
  await open(page, { url: host.url });
  await button(page, 'Menu').click();
  await expect(page.getByText('a download failed')).toBeVisible({ timeout: 30_000 });
  host.missing = /^$/;
  await expect(page.getByText('Ready for offline use.', { exact: true })).toBeVisible({
    timeout: 30_000,
  });
  await workerReady(page);
  expect(problems.splice(0).filter((problem) => !problem.includes('spectrum'))).toEqual([]);
});

test('under Save-Data the games come first, and a tool only once it is used', async ({
  page,
  context,
  host,
  problems,
}) => {
  await context.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await open(page, { url: host.url });
  await button(page, 'Menu').click();
  await page.locator('[data-offline=saving]').waitFor();
  host.missing = /./;
  await page.reload();
  for (const game of ['journey/1', 'daily', 'wordwize', 'word-maze']) {
    await page.goto(`${host.url}?${game}#/${game}`);
    await expect(round(page)).toBeVisible();
  }
  expect(problems.splice(0)).toEqual([]);
  await page.goto(`${host.url}#/practice`);
  await page.getByLabel('This week’s words').fill('because\nfriend\nisland\nanswer');
  await button(page, 'Use these words').click();
  await expect(page.getByText('0 of 4 words known')).toBeVisible();
  problems.splice(0);
  await page.goto(`${host.url}#/themes`);
  await expect(page.getByText('This is not on your device yet')).toBeVisible();
  expect(problems.splice(0).join()).toContain('ThemesScreen');
  host.missing = /^$/;
  await button(page, 'Reload').click();
  await workerReady(page);
});

test('installing is offered once, after a few rounds and between two', async ({ page }) => {
  const played = { theme: 't', name: 'T', word: 'w', spelling: 'w', won: true, misses: 0 };
  await open(page, {
    word: 'ox',
    saves: { uncounted: [1, 2, 3, 4].map((at) => ({ ...played, at })) },
  });
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => {} })),
  );
  await button(page, 'Menu').click();
  await page.locator('[data-offline]:not([data-offline=preparing])').waitFor();
  await page.keyboard.press('Escape');
  await win(page);
  await expect(page.getByRole('alert')).toContainText('home screen');
  await next(page);
  await guess(page, (await answer(page)).match(/[a-z]/i)[0]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the manifest speaks the player’s language, and all that it names is there', async ({
  page,
  request,
}) => {
  await open(page, { settings: { language: 'de' } });
  const manifest = await (
    await request.get(await page.locator('link[rel=manifest]').getAttribute('href'))
  ).json();
  expect(manifest).toMatchObject({
    lang: 'de',
    shortcuts: ['daily', 'practice', 'journey'].map((path) => ({ url: `./#/${path}` })),
  });
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  for (const { src } of [...manifest.icons, ...manifest.screenshots, { src: preview }])
    expect((await request.get(src)).headers()['content-type']).toBe('image/png');
});

test('a link that is newer than the app waits for the update, and then opens', async ({
  page,
  host,
}, info) => {
  const second = info.outputPath('second');
  cpSync('dist/site', second, { recursive: true });
  const newer = '<link rel="icon" href="icon.svg"><h1>The newer release</h1>';
  const worker = readFileSync('dist/site/sw.js', 'utf8');
  writeFileSync(
    `${second}/sw.js`,
    worker.replace(hashOf(readFileSync('dist/site/index.html')), hashOf(newer)),
  );
  writeFileSync(`${second}/index.html`, newer);
  await open(page, { url: host.url });
  await workerReady(page);
  host.folder = second;
  await page.goto(`${host.url}#/t/99.abc`);
  await expect(page.getByText('The newer release')).toBeVisible();
  expect(page.url()).toContain('#/t/99.abc');
});

test('a copy at the root leaves the offline copy under a sub-path alone', async ({
  page,
  context,
  host,
}) => {
  host.atRoot = true;
  for (const url of [host.url, new URL('/', host.url).href]) {
    await open(page, { url });
    await workerReady(page);
  }
  host.folder = 'nowhere';
  await context.setOffline(true);
  await open(page, { url: host.url });
  await win(page);
});

test('a clock that is set back does not stop the checks for updates', async ({ page, host }) => {
  await open(page, { url: host.url });
  await button(page, 'Menu').click();
  await page.locator('[data-offline=ready]').waitFor({ timeout: 30_000 });
  const checked = await page.evaluate(() => {
    let asked = false;
    ServiceWorkerRegistration.prototype.update = async () => (asked = true);
    Date.now = () => 1e12;
    document.dispatchEvent(new Event('visibilitychange'));
    return asked;
  });
  expect(checked).toBe(true);
});

test('the browser finds it installable, and would not without the manifest', async ({
  host,
}, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const errors = async () =>
    (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
  await page.goto(host.url);
  await workerReady(page);
  expect(await errors()).toEqual([]);
  await page.goto(`${host.url}licences.txt`);
  expect(await errors()).not.toEqual([]);
  await context.close();
});

test('the menu installs where the browser offers to', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Menu').click();
  await page.getByRole('button', { name: /^Install/ }).click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('the menu explains how to install', async ({ page }) => {
    await open(page);
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});

test('over plain HTTP it plays, and keeps its chunks when the host drops them', async ({
  page,
  host,
}) => {
  // The game has more files than the browser lists by default.
  await page.addInitScript(() => performance.setResourceTimingBufferSize(2000));
  await open(page, { url: host.url.replace('127.0.0.1', 'school.test') });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await win(page);
  await page.waitForFunction(() => {
    const loaded = new Set(performance.getEntriesByType('resource').map(({ name }) => name));
    const links = [...document.querySelectorAll('link[rel=modulepreload]')];
    return links.length > 30 && links.every(({ href }) => loaded.has(href));
  });
  host.folder = 'public';
  await next(page);
  await goTo(page, 'Settings');
  await expect(page.getByRole('radio', { name: 'AZERTY' })).toBeVisible();
});

test('the policy forbids inline script and other origins', async ({ page, problems }) => {
  await open(page);
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
    const other = location.href.replace('127.0.0.1', 'school.test');
    const fetched = await fetch(other, { mode: 'no-cors' }).then(Boolean, () => false);
    return { ran: 'ran' in window, fetched };
  });
  expect(outcome).toEqual({ ran: false, fetched: false });
  expect(problems.splice(0).join()).toContain('Content Security Policy');
});

test('an update waits for the round, the player and the other tabs', async ({
  page,
  context,
  host,
}, info) => {
  const outDir = info.outputPath('second');
  const reword = {
    name: 'reword',
    transform: (code) => code.replace(/Next word|Play sounds/, '$& 2'),
  };
  await build({ logLevel: 'error', plugins: [reword], build: { outDir, emptyOutDir: true } });

  await open(page, { url: host.url, word: 'ox' });
  await workerReady(page);
  await guess(page, 'a');
  await page.evaluate(() => (window.sameLoad = true));
  host.folder = outDir;
  const other = await context.newPage();
  await other.goto(host.url);
  await other.evaluate(() => navigator.serviceWorker.ready.then((worker) => void worker.update()));

  await expect(button(page, 'Menu, new version ready')).toBeVisible({ timeout: 30_000 });
  await expect(button(page, 'Update')).toHaveCount(0);
  await win(page);
  await button(page, 'Update').click();
  await expect(page.getByText('other tabs')).toBeVisible();
  await goTo(other, 'Settings');
  await expect(other.getByLabel('Play sounds', { exact: true })).toBeVisible();
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);

  await other.close();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length))
    .toBe(1);
  await hesitate(page);
  await button(page, 'Update').click();
  await expect(button(page, 'Next word 2')).toBeVisible();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  await goTo(page, 'Settings');
  await expect(page.getByLabel('Play sounds 2')).toBeVisible();
});

test('the licences of what is shipped come with it', async ({ request }) => {
  const licences = await (await request.get('licences.txt')).text();
  for (const name of [
    'react-dom',
    'tone',
    'papaparse',
    'marked',
    '## js-yaml',
    '## pdfjs-dist',
    'SIL OPEN FONT LICENSE',
  ])
    expect(licences).toContain(name);
});

test('a script that is answered with a page is not kept, and a broken copy heals', async ({
  page,
  host,
  problems,
}, info) => {
  const folder = info.outputPath('wrong');
  cpSync('dist/site', folder, { recursive: true });
  const script = readdirSync('dist/site/assets').find((name) => /^games-.*js$/.test(name));
  writeFileSync(`${folder}/assets/${script}`, '<!doctype html>');
  host.folder = folder;
  await open(page, { url: host.url });
  await button(page, 'Menu').click();
  await expect(page.getByText('a download failed')).toBeVisible({ timeout: 30_000 });
  host.folder = 'dist/site';
  await page.reload();
  await workerReady(page);

  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const key of await cache.keys())
      if (/index\.html|first-screen|games-/.test(key.url))
        await cache.put(key, new Response('<!doctype html>'));
  });
  await open(page, { url: `${host.url}?again#/journey/1` });
  await expect(round(page)).toBeVisible();
  expect(problems.splice(0).filter((problem) => !/MIME|Unexpected token/.test(problem))).toEqual(
    [],
  );
});

test('a language that cannot be loaded is not chosen', async ({ page, host, problems }) => {
  host.missing = /-(fr|it)-/;
  await open(page, { url: `${host.url}#/settings` });
  for (const [label, language] of [
    ['Menu language', 'Français'],
    ['Word language', 'Italiano'],
  ]) {
    await page.getByLabel(label).selectOption(language);
    await expect(page.getByText('That language could not be loaded')).toBeVisible();
    await expect(page.getByLabel(label).locator(':checked')).toHaveText('English');
    await button(page, 'Dismiss').click();
  }
  await page.goto(`${host.url}?again#/daily`);
  await expect(round(page)).toBeVisible();
  expect(problems.splice(0).filter((problem) => !/-(fr|it)-/.test(problem))).toEqual([]);
});
