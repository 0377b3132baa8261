import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { launchOptions } from '../e2e/browser.js';
import { PHONE, probe, throttle } from './page.js';

export const startBrowser = (userDataDir) =>
  launch({
    executablePath: launchOptions.executablePath,
    args: [...launchOptions.args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    userDataDir,
  });

/**
 * Gives `work` a bare protocol session with a new tab. Playwright would turn on the console's stack
 * traces, for which V8 parses React a second time, as it does for no player.
 */
async function inTab(browser, browserContextId, work) {
  const root = await browser.target().createCDPSession();
  const url = `about:blank#${randomUUID()}`;
  await root.send('Target.createTarget', { url, browserContextId });
  const tab = await browser.waitForTarget((target) => target.url() === url);
  const devtools = await tab.createCDPSession();
  const metrics = { ...PHONE.viewport, deviceScaleFactor: 1, mobile: false };
  await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
  await devtools.send('Page.enable');
  // The browser's own start is not the game's.
  await sleep(1500);
  return work(devtools);
}

async function asNewcomer(browser, work) {
  const context = await browser.createBrowserContext();
  return inTab(browser, context.id, work).finally(() => context.close());
}

async function inProfile(profile, work) {
  const browser = await startBrowser(profile);
  return inTab(browser, undefined, work).finally(() => browser.close());
}

async function evaluate(devtools, code) {
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
    expression: `(${code})()`,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

async function visit(devtools, url) {
  const committed = new Promise((resolve) => devtools.once('Page.frameNavigated', resolve));
  await devtools.send('Page.navigate', { url });
  await committed;
}

async function load(devtools, url) {
  await devtools.send('Page.addScriptToEvaluateOnNewDocument', { source: `(${String(probe)})()` });
  await throttle(devtools);
  await visit(devtools, url);
  return evaluate(devtools, async () => {
    const guess = await window.firstGuess;
    // The entry is made only once the frame has reached the screen.
    const paint = await new Promise((resolve) => {
      new PerformanceObserver((list) =>
        list
          .getEntriesByName('first-contentful-paint')
          .forEach(({ startTime }) => resolve(startTime)),
      ).observe({ type: 'paint', buffered: true });
    });
    const files = performance
      .getEntries()
      .filter(
        (entry) =>
          entry.transferSize && entry.responseEnd < guess && !entry.name.endsWith('.woff2'),
      );
    const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
    return { guess, bytes, paint };
  });
}

/** A first visit. Keys keep coming for three seconds, which is while Tone sets up. */
export const measureCold = (browser, url) =>
  asNewcomer(browser, async (devtools) => {
    const start = await load(devtools, url);
    // Without waiting for a key to be handled, or a stall would go unseen.
    for (let count = 0; count < 30; count += 1) {
      for (const type of ['keyDown', 'keyUp'])
        void devtools.send('Input.dispatchKeyEvent', { type, key: 'e' }).catch(() => {});
      await sleep(100);
    }
    return { ...start, early: await evaluate(devtools, () => Math.max(...window.keys)) };
  });

/** Left alone, since the browser excuses any shift that follows a key. */
export const measureShift = (browser, url) =>
  asNewcomer(browser, async (devtools) => {
    await load(devtools, url);
    await sleep(2000);
    return evaluate(devtools, () => window.shift);
  });

/** A browser started afresh on a profile that has the game in its worker's cache. */
export async function measureInstalled(url) {
  const profile = mkdtempSync(join(tmpdir(), 'hangman-'));
  await inProfile(profile, async (devtools) => {
    await visit(devtools, url);
    await evaluate(devtools, () => navigator.serviceWorker.ready.then(() => {}));
    await visit(devtools, url);
    await sleep(1500);
  });
  const { guess } = await inProfile(profile, (devtools) => load(devtools, url));
  rmSync(profile, { recursive: true });
  return guess;
}
