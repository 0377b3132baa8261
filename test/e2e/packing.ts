import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, round } from './game.ts';

export const LIST = 'ox - pulls a </script><xmp>cart\nowl - hoots $& <!--\nzebra - has stripes';
export const COMMAND = 'src/node/hangman.js';
export const SCHOOL = 'http://127.0.0.1:4265/school/';

export function packed(info, out, flags = [], text = LIST) {
  const [list, game] = ['<i>Week 3.txt', out].map((name) => info.outputPath(name));
  writeFileSync(list, text);
  execFileSync('node', [COMMAND, 'pack', list, '--out', game, '--language', 'en', ...flags], {
    stdio: 'pipe',
  });
  return game;
}

/** Loses "zebra" and wins the others. Gives the word. */
export async function playWord(page, frame = page, { winning = false } = {}) {
  await expect(round(frame)).toHaveAttribute('data-status', 'playing');
  const word = { 2: 'ox', 3: 'owl', 5: 'zebra' }[await frame.locator('[data-slot]').count()];
  await frame.locator('h1').click();
  const loses = word === 'zebra' && !winning;
  await page.keyboard.type(loses ? 'cdfghijkl' : word);
  await expect(round(frame)).toHaveAttribute('data-status', loses ? 'lost' : 'won');
  return word;
}
export const moveOn = (frame) =>
  frame.getByRole('button', { name: /^(Next word|Finish)$/ }).click();

export async function host(page, files) {
  await page.route(`${SCHOOL}*`, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: files[route.request().url().slice(SCHOOL.length)],
    }),
  );
}
