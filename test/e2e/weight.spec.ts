import { readFileSync } from 'node:fs';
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

    const counted = [...files].filter((file) => !file.endsWith('.woff2'));
    expect(counted.filter((file) => file.includes('themes-'))).toHaveLength(1);
    const total = counted.reduce((sum, file) => sum + weigh(file), 0);
    console.log(`Before the first guess (${figure}): ${total} bytes`);
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
}
