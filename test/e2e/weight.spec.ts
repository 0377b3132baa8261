import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, guess, open, test } from './game.ts';

const BUDGET = 100_000;
const weigh = (file) => gzipSync(readFileSync(`dist/site/${file}`), { level: 9 }).length;

for (const figure of ['gallows', 'balloons']) {
  test(`the first guess with the ${figure} needs at most 100 kB gzipped`, async ({ page }) => {
    // What waits for an idle moment is by definition not needed to play, so none ever comes.
    await page.addInitScript(() => (window.requestIdleCallback = () => 0));
    const files = new Set(['icon.svg', 'manifest.webmanifest']);
    page.on('request', (request) =>
      files.add(new URL(request.url()).pathname.slice(1) || 'index.html'),
    );
    await open(page, { settings: { figure, wordLanguage: 'de' } });
    await page.locator(`.${figure}`).waitFor();
    await guess(page, 'e');
    await expect(page.locator('[data-letter]:not([data-state="unused"])')).toHaveCount(1);

    const [theme, ...more] = [...files].filter((file) => file.includes('themes-'));
    expect(more).toEqual([]);
    // The theme is drawn by chance, so the heaviest stands in for it.
    const folder = theme.replace(/[^/]+$/, '');
    const themes = readdirSync(`dist/site/${folder}`).filter((file) => file.endsWith('.js'));
    const rest = [...files].filter((file) => file !== theme && !file.endsWith('.woff2'));
    const heaviest = Math.max(...themes.map((file) => weigh(folder + file)));
    const total = rest.reduce((sum, file) => sum + weigh(file), heaviest);
    console.log(`Before the first guess (${figure}): ${total} bytes`);
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
}
