import { once } from 'node:events';
import { createServer } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';
import sirv from 'sirv';

export { expect };

function withoutChunkList() {
  const real = fetch;
  window.fetch = async (url, ...rest) =>
    url === 'chunks.json' ? new Response('[]') : real(url, ...rest);
}

export const test = base.extend({
  /** Every test fails on an error in a page or a request to another origin, unless it expects one. */
  problems: [
    async ({ context }, provide) => {
      const problems = [];
      context.on('weberror', (error) => problems.push(String(error.error())));
      context.on(
        'console',
        (line) => line.type() === 'error' && problems.push(`${line.text()} ${line.location().url}`),
      );
      context.on('request', (request) => {
        const own = /^(blob:)?http:\/\/(127\.0\.0\.1|school\.test):/.test(request.url());
        if (!own) problems.push(request.url());
      });
      await provide(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  /** Without a worker the game fetches all its files after the first key, which only a test of that needs. */
  fetchesAhead: [false, { option: true }],
  context: async ({ context, fetchesAhead }, provide) => {
    if (!fetchesAhead) await context.addInitScript(withoutChunkList);
    await provide(context);
  },

  /** A static host that serves `folder` under /games/hangman/, and with `atRoot` at its root. It fails for what is `missing`. */
  host: async ({ baseURL }, provide) => {
    const path = '/games/hangman/';
    const host = { folder: 'dist/site', url: '', atRoot: false, missing: /^$/ };
    const server = createServer((request, response) => {
      const served = host.atRoot || request.url.startsWith(path);
      if (!served || host.missing.test(request.url)) return response.writeHead(404).end();
      request.url = request.url.replace(path, '/');
      return sirv(host.folder, { dev: true })(request, response);
    });
    await once(server.listen(0, new URL(baseURL).hostname), 'listening');
    host.url = `http://127.0.0.1:${server.address().port}${path}`;
    await provide(host);
    server.closeAllConnections();
    server.close();
  },
});

export const round = (page) => page.locator('[data-status]');
export const tile = (page, letter) => page.locator(`[data-letter="${letter}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const counters = (page) => page.getByRole('definition');

export const streak = (page) => counters(page).first();
export const pattern = (page) =>
  page
    .locator('[data-slot]')
    .evaluateAll((slots) => slots.map((slot) => slot.textContent || '_').join(''));

/** Writes entries before the first load only, so that a reload sees what the game saved. */
export function seed(page, entries) {
  return page.addInitScript((entries) => {
    if (localStorage.seeded) return;
    localStorage.seeded = true;
    for (const [key, text] of Object.entries(entries)) localStorage[`hangman:${key}`] = text;
  }, entries);
}

export const sealed = (data) => JSON.stringify({ version: 1, data });

/** Opens the game, on a known word if one is given. */
export async function open(
  page,
  { word, hint = 'A hint', settings = {}, url = './', streak = 0, saves = {} } = {},
) {
  const language = settings.wordLanguage ?? 'en';
  const keys = Array.from(`ABCDEFGHIJKLMNOPQRSTUVWXYZ${language === 'de' ? 'ÄÖÜß' : ''}`);
  const classic = {
    round: {
      puzzle: { word, hint, language, articles: false, keys },
      limit: settings.limit ?? 6,
      helps: ['hint', 'reveal', 'solve', 'give-up'],
      tried: [],
      penalties: 0,
      hinted: false,
      gaveUp: false,
      draft: null,
      random: 1,
    },
    source: { theme: 'test', name: 'Test', word: 'w', choice: `${language} any` },
    streak,
    best: streak,
  };
  // The offer of another keyboard has a test of its own.
  const entries = { settings: { offered: true, ...settings }, ...(word && { classic }), ...saves };
  await seed(
    page,
    Object.fromEntries(Object.entries(entries).map(([key, data]) => [key, sealed(data)])),
  );
  await page.goto(url);
  await appShown(page);
}

/** The page's own first round has no heading. */
export async function appShown(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.getByRole('main')).toBeVisible();
}

/** Two taps on one spot with a key between them are no double tap. */
export const hesitate = (page) => page.keyboard.press('Shift');

/** The word that is being played, from the first save whose key starts like this. It waits for the deal, as a player does. */
export async function answer(page, start = 'classic') {
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  return page.evaluate((start) => {
    const key = Object.keys(localStorage).find((each) => each.startsWith(`hangman:${start}`));
    return JSON.parse(localStorage[key]).data.round.puzzle.word;
  }, start);
}

export async function guess(page, letters) {
  for (const letter of new Set(letters.match(/\p{L}/gu))) {
    // Playwright's keyboard has no keys beyond ASCII.
    if (/[a-z]/i.test(letter)) await page.keyboard.press(letter);
    else await tile(page, letter === 'ß' ? letter : letter.toUpperCase()).dispatchEvent('click');
  }
}

export async function win(page, key) {
  const word = await answer(page, key);
  await guess(page, word);
  await expect(round(page)).toHaveAttribute('data-status', 'won');
  return word;
}

export async function next(page) {
  await page.keyboard.press('Enter');
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
}

export async function goTo(page, name) {
  await page.getByRole('button', { name: /^Men[uü]/ }).click();
  await page.getByRole('dialog').getByRole('link', { name }).click();
}

export async function pickTheme(page, name) {
  await page.getByRole('button', { name: /Choose a theme/ }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

export async function expectAccessible(page) {
  // The game has no frames, so axe needs no second page to gather their results in.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { x: scrollWidth - innerWidth, y: scrollHeight - innerHeight };
  });

/** Resolves once the worker has the whole game, in every language. */
export const workerReady = (page, part = 'tools') =>
  expect
    .poll(() =>
      page.evaluate(
        async (part) =>
          Boolean(navigator.serviceWorker.controller && (await caches.match(`kept/${part}`))),
        part,
      ),
    )
    .toBe(true);

/** Resolves once sound and voice are connected, which the request for a service worker follows. Call it before `open`. */
export const backgroundStarted = (page) =>
  page.waitForEvent('console', (line) =>
    line.text().includes('Service Worker registration blocked'),
  );

export const hintButton = (page) => page.getByRole('button', { name: /^Hint/ });
