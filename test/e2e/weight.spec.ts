import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { INTERFACE_LANGUAGES } from '../../src/languages/index.ts';
import { expect, open, test } from './game.ts';

const weigh = (file) => gzipSync(readFileSync(`dist/site/${file}`), { level: 9 }).length;

test('the page with its styles and first round is at most 40 kB gzipped', () => {
  console.log(`The page: ${weigh('index.html')} bytes`);
  expect(weigh('index.html')).toBeLessThanOrEqual(40_000);
});

for (const language of INTERFACE_LANGUAGES) {
  test(`the whole first screen in ${language} is at most 250 kB gzipped, fonts aside`, async ({
    page,
  }) => {
    // What waits for an idle moment is no part of the first screen, so none ever comes.
    await page.addInitScript(() => (window.requestIdleCallback = () => 0));
    const files = new Set(['icon.svg', 'manifest.webmanifest']);
    page.on('request', (request) =>
      files.add(new URL(request.url()).pathname.slice(1) || 'index.html'),
    );
    // The heavier figure, and a theme that the page does not carry.
    await open(page, {
      settings: { language, wordLanguage: language, figure: 'balloons', level: 'easy' },
    });
    await page.locator('.balloons').waitFor();

    const counted = [...files].filter((file) => !file.endsWith('.woff2'));
    // One language's index, one file of its themes, and its text.
    const own = counted.flatMap(
      (file) => /^assets\/((?:index|words|text)-\w\w)-/.exec(file)?.[1] ?? [],
    );
    expect(own.sort()).toEqual(['index', 'text', 'words'].map((kind) => `${kind}-${language}`));
    const total = counted.reduce((sum, file) => sum + weigh(file), 0);
    console.log(`The first screen in ${language}: ${total} bytes`);
    expect(total).toBeLessThanOrEqual(250_000);
  });
}
