// A device at ten times the usual size: 10 classes of 30 with 40 assignments each, 100 themes and 20,000 rounds.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** In the first release's format, which a restore has the most to do with. */
function backupOf(manyWords, writeAssignment) {
  const all = manyWords(20_000).map(([word, hint]) => ({ id: word, word, hint }));
  const themeOf = (id, words) => ({
    id,
    name: id,
    language: 'de',
    icon: 'apple',
    mix: true,
    articles: false,
    words,
  });
  const names = all.slice(0, 30).map(({ word }) => word);
  const classes = times(10, (at) => [
    `roster/c${at}/`,
    { id: `c${at}`, name: `Class ${at}`, pupils: names },
  ]);
  const assignments = times(400, (at) => {
    const theme = themeOf(`a${at}`, all.slice(at * 20, at * 20 + 20));
    const pupils = names.map((name, child) => ({
      id: `p${at}-${child}`,
      name,
      outcomes: times(20, (word) => ({
        won: (word + child) % 7 > 0,
        misses: (word * child) % 6,
        hinted: false,
      })),
    }));
    const route = writeAssignment({ theme, terms: { limit: 6 } });
    return [
      `class/a${at}/`,
      { theme, limit: 6, roster: `c${at % 10}`, day: 20_000 + at, route, pupils },
    ];
  });
  const themes = times(100, (at) => [
    `theme/t${at}/`,
    { ...themeOf(`t${at}`, all.slice(at * 200, at * 200 + 200)), changed: 1 },
  ]);
  const results = times(10, (month) => [
    `results/2026-${String(month + 1).padStart(2, '0')}/`,
    all.slice(month * 2000, month * 2000 + 2000).map(({ id, word }, at) => ({
      at: Date.UTC(2026, month, 2) + at * 60_000,
      theme: `t${month * 10 + Math.floor(at / 200)}`,
      name: 'Theme',
      word: id,
      spelling: word,
      won: at % 5 > 0,
      misses: at % 6,
    })),
  ]);
  const saves = [...classes, ...assignments, ...themes, ...results].map(([key, data]) => [
    key,
    JSON.stringify({ version: 1, data }),
  ]);
  return JSON.stringify({ format: 'hangman-backup', version: 1, saves });
}

/** By step, the milliseconds that it took and those of its longest task. */
export async function measureScale(browser, url, folder, { manyWords, writeAssignment }) {
  // From a file, since Playwright takes seconds of the page's time to hand it a buffer.
  const file = join(folder, 'backup.json');
  writeFileSync(file, backupOf(manyWords, writeAssignment));
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  await page.addInitScript(() =>
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest ?? 0, duration);
    }).observe({ type: 'longtask' }),
  );
  const steps = {};
  async function time(name, act, shown) {
    await page.waitForTimeout(500);
    await page.evaluate(() => (window.longest = 0));
    const start = performance.now();
    await act();
    await page.locator(shown).first().waitFor();
    steps[name] = {
      ms: performance.now() - start,
      task: await page.evaluate(() => window.longest ?? 0),
    };
  }
  const press = (name) => page.getByRole('button', { name }).first().click();
  const visit = async (route) => {
    await page.goto('about:blank');
    await page.goto(`${url}#/${route}`);
  };

  await visit('settings');

  const restore = (name, backup) =>
    time(name, () => page.locator('input[type=file]').setInputFiles(backup), 'output.callout');
  await restore('Restore a backup of the first release', file);
  const download = page.waitForEvent('download');
  await time('Back up', () => press('Back up everything').then(() => download), 'main');
  const saved = await (await download).path();
  await page.goto('about:blank');
  await (
    await page.context().newCDPSession(page)
  ).send('Storage.clearDataForOrigin', { origin: new URL(url).origin, storageTypes: 'all' });
  await visit('settings');
  await restore('Restore that backup', saved);
  await time('Classic', () => visit(''), 'h1');
  await time('My themes', () => visit('themes'), 'a[href="#/themes/t99"]');
  await time('Statistics', () => visit('stats'), 'text=20,000');
  await time('Practice', () => visit('practice'), '.practice .starts');
  await time('Classes', () => visit('class'), 'a[href="#/class/c9"]');
  await time('A class’s year', () => visit('class/c3'), 'tbody tr');
  await time('Delete a class', () => press(/^Delete/), 'text=Undo');
  await page.close();
  return steps;
}
