import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from './browser.js';
import {
  button,
  expect,
  goTo,
  guess,
  next,
  open,
  pickTheme,
  round,
  test,
  win,
  workerReady,
} from './game.ts';

test.use({ serviceWorkers: 'allow', fetchesAhead: true });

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
  host.missing = /camera/;
  await open(page, { url: host.url });
  await button(page, 'Menu').click();
  await expect(page.getByText('a download failed')).toBeVisible({ timeout: 30_000 });
  host.missing = /^$/;
  await expect(page.getByText('Ready for offline use.', { exact: true })).toBeVisible({
    timeout: 30_000,
  });
  await workerReady(page);
  expect(problems.splice(0).filter((problem) => !problem.includes('camera'))).toEqual([]);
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
    return links.length > 50 && links.every(({ href }) => loaded.has(href));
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
  await button(page, 'Update').click();
  await expect(button(page, 'Next word 2')).toBeVisible();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  await goTo(page, 'Settings');
  await expect(page.getByLabel('Play sounds 2')).toBeVisible();
});

test('the licences of what is shipped come with it', async ({ request }) => {
  const licences = await (await request.get('licences.txt')).text();
  for (const name of ['react-dom', 'tone', 'papaparse', 'workbox', 'SIL OPEN FONT LICENSE'])
    expect(licences).toContain(name);
});
