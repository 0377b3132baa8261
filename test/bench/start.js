import { randomUUID } from 'node:crypto';

import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { launchOptions } from '../e2e/browser.js';
import { PHONE, probe, throttle } from './page.js';

export const startBrowser = () =>
  launch({
    executablePath: launchOptions.executablePath,
    args: [...launchOptions.args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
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

async function evaluate(devtools, code) {
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
    expression: `(${code})()`,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

/** Loads the page under the probe. `whole` and `picture` select what shows once the app works and once the scene is there. */
async function timeLoad(devtools, url, whole = '[data-letter]', picture = whole) {
  const source = `(${String(probe)})(${JSON.stringify(whole)}, ${JSON.stringify(picture)})`;
  await devtools.send('Page.addScriptToEvaluateOnNewDocument', { source });
  await throttle(devtools);
  await navigate(devtools, url);
  return evaluate(devtools, async () => {
    const times = {
      guess: await window.firstGuess,
      whole: await window.wholeScreen,
      picture: await window.picture,
    };
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return { ...times, shift: window.shift };
  });
}

async function navigate(devtools, url) {
  const committed = new Promise((resolve) => devtools.once('Page.frameNavigated', resolve));
  await devtools.send('Page.navigate', { url });
  await committed;
}

export const measureCold = (browser, ...what) =>
  asNewcomer(browser, (devtools) => timeLoad(devtools, ...what));

/** A later visit in a new tab, once the offline copy is whole. */
export async function measureWarm(browser, url, whole) {
  const context = await browser.createBrowserContext();
  await inTab(browser, context.id, async (devtools) => {
    await navigate(devtools, url);
    await evaluate(devtools, async () => {
      while (!(await caches.match('kept/tools')))
        await new Promise((resolve) => setTimeout(resolve, 200));
    });
    await navigate(devtools, 'about:blank');
  });
  return inTab(browser, context.id, (devtools) => timeLoad(devtools, url, whole)).finally(() =>
    context.close(),
  );
}
