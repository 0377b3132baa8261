import { readFileSync } from 'node:fs';

import { expect, guess, round } from './game.ts';

export function dailyPuzzle(iso, language = 'en') {
  const lines = readFileSync(`src/themes/${language}/puzzles.tsv`, 'utf8').trim().split('\n');
  const [, keys, ...words] = lines[(Date.parse(iso) / 86_400_000 + 3) % 364].split('\t');
  return { key: keys.split('/')[0], words };
}

/** Finds the words from `from` on, and then spells out the link. */
export async function solveDaily(page, iso, from = 0) {
  const { key, words } = dailyPuzzle(iso);
  for (const word of [...words, key].slice(from)) {
    await expect(round(page)).toHaveAttribute('data-status', 'playing');
    await guess(page, word);
    if (word !== key) await page.keyboard.press('Enter');
  }
  await expect(page.locator('[data-link]')).toHaveAttribute('data-link', key);
}
