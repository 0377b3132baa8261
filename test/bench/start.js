import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/browser.js';
import { PHONE, probe, throttle } from './page.js';

async function load(page, url) {
  await page.addInitScript(probe);
  await throttle(page);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(async () => {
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
    return {
      guess,
      bytes,
      paint,
    };
  });
}

/** A first visit. Keys keep coming for three seconds, which is while Tone sets up. */
export async function measureCold(browser, url) {
  const page = await browser.newPage(PHONE);
  const start = await load(page, url);
  // Without waiting for a key to be handled, or a stall would go unseen.
  for (let count = 0; count < 30; count += 1) {
    void page.keyboard.press('e').catch(() => {});
    await page.waitForTimeout(100);
  }
  const early = await page.evaluate(() => Math.max(...window.keys));
  await page.close();
  return { ...start, early };
}

/** Left alone, since the browser excuses any shift that follows a key. */
export async function measureShift(browser, url) {
  const page = await browser.newPage(PHONE);
  await load(page, url);
  await page.waitForTimeout(2000);
  const shift = await page.evaluate(() => window.shift);
  await page.close();
  return shift;
}

/** A browser started afresh on a profile that has the game in its worker's cache. */
export async function measureInstalled(url) {
  const profile = mkdtempSync(join(tmpdir(), 'hangman-'));
  const launch = () => chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  const first = await launch();
  const visit = await first.newPage();
  await visit.goto(url);
  await visit.waitForFunction(() => navigator.serviceWorker.controller);
  await visit.reload({ waitUntil: 'networkidle' });
  await first.close();

  const second = await launch();
  const [page] = second.pages();
  // The browser's own start is not the game's.
  await page.waitForTimeout(1500);
  const { guess } = await load(page, url);
  await second.close();
  rmSync(profile, { recursive: true });
  return guess;
}
