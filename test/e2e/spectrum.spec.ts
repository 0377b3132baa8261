import { readFileSync } from 'node:fs';
import {
  answer,
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  open,
  pattern,
  round,
  sealed,
  seed,
  test,
  tile,
  win,
} from './game.ts';
import { backupOf } from './stock.ts';
import { chooseFile, download, file, pixels } from './teacher.ts';

const WRONG = 'eaqxjzvkwbcdf';

async function openHangMan(page, word, settings = {}) {
  const { data } = JSON.parse(readFileSync('test/fixtures/v1/saves/classic.json', 'utf8'));
  Object.assign(data.round, {
    limit: 13,
    helps: ['hint'],
    tried: [],
    penalties: 0,
    draft: null,
    hinted: false,
  });
  Object.assign(data.round.puzzle, { word, hint: '' });
  data.source.choice = 'en-hang-man any';
  await seed(page, { 'hang-man': sealed(data), settings: sealed(settings) });
  await page.goto('./#/hang-man');
  await page.getByText('Press any key or tap').waitFor();
}

test('switching the skin keeps the round, and a reload never shows the other', async ({ page }) => {
  await open(page, { word: 'hedgehog' });
  await guess(page, 'ex');
  await goTo(page, 'Settings');
  await page.getByRole('radio', { name: 'ZX Spectrum' }).check();
  await goTo(page, 'Classic');
  await page.addInitScript(() => {
    window.seen = new Set();
    requestAnimationFrame(function look() {
      const figure = document.querySelector('.stage svg');
      if (figure)
        window.seen.add(
          `${figure.classList.value} ${getComputedStyle(figure).fontFamily.slice(1, 14)}`,
        );
      requestAnimationFrame(look);
    });
  });
  await page.reload();
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  expect(await pattern(page)).toBe('_E__E___');
  await expect
    .poll(() => page.evaluate(() => [...window.seen]))
    .toEqual(['pixel-figure Hangman Pixel']);
});

test('keywords stay on their keys, and a missed key shows without colour', async ({ page }) => {
  await open(page, { word: 'Öl', settings: { skin: 'spectrum', wordLanguage: 'de' } });
  for (const [width, height] of [
    [704, 900],
    [820, 1106],
    [1024, 1366],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const room = await page.locator('[data-letter]').evaluateAll((keys) =>
      keys
        .map((key) => getComputedStyle(key, '::before'))
        .filter(({ content }) => content !== 'none')
        .map(({ left }) => parseFloat(left)),
    );
    expect(Math.min(...room), `at ${width}`).toBeGreaterThanOrEqual(4);
  }
  await guess(page, 'x');
  await expect(tile(page, 'X')).toHaveAttribute('data-state', 'miss');
  const { data } = await pixels(page, tile(page, 'X'));
  // Green makes up most of a grey.
  expect(data.some((level, at) => at % 4 === 1 && level >= 192)).toBe(true);
});

test('in Word Maze the dots of an umlaut have paper all round them', async ({ page }) => {
  const words = [{ id: 'w', word: 'Ü', hint: '' }];
  const theme = { id: 'u', name: 'U', language: 'de', icon: '', mix: true, articles: false, words };
  const settings = { skin: 'spectrum', wordLanguage: 'de', theme: 'u' };
  await open(page, { url: './#/settings', settings });
  await page
    .locator('input[type=file]')
    .setInputFiles(backupOf({ 'theme/u/': { ...theme, changed: 1 } }));
  await page.locator('output.callout').waitFor();
  await page.goto('./#/word-maze');
  // On the actors' canvas only letters are black, and what is not drawn is clear.
  const ink = () =>
    page.locator('.maze canvas + canvas').evaluate((canvas) => {
      const { width, height } = canvas;
      const dots = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer,
      );
      const black = [...dots.keys()].filter((at) => dots[at] === 0xff000000);
      const bare = black.filter((at) =>
        [-width, -1, 1, width].some((step) => dots[at + step] < 0xff000000),
      );
      return { drawn: black.length > 0, bare: bare.length };
    });
  await expect.poll(ink).toEqual({ drawn: true, bare: 0 });
});

test('HANG-MAN dresses up without changing the skin, and "any key" is no guess', async ({
  page,
}) => {
  await openHangMan(page, 'YO-YO');
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'spectrum');
  await page.keyboard.press('q');
  await expect(round(page)).toHaveAttribute('data-misses', '0');
  await win(page, 'hang-man');
  await expect(async () => {
    await page.keyboard.press('7');
    await expect(round(page)).toHaveAttribute('data-status', 'playing', { timeout: 300 });
  }).toPass();
  expect(readFileSync('src/themes/en/hang-man.json', 'utf8')).toContain(
    `"${await answer(page, 'hang-man')}"`,
  );
  await goTo(page, 'Classic');
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'modern');
});

test('the figure’s pixels are the glyph bytes', async ({ page }) => {
  const bytes = {
    A: [0, 0, 0, 7, 15, 28, 24, 24],
    B: [24, 24, 28, 15, 7, 0, 0, 0],
    C: [0, 0, 0, 224, 240, 56, 24, 24],
    D: [24, 24, 56, 240, 224, 0, 0, 0],
    E: [0, 0, 0, 255, 255, 0, 0, 0],
    F: [24, 24, 24, 24, 24, 24, 24, 24],
    G: [0, 0, 102, 102, 0, 0, 0, 0],
    '.': [0, 0, 0, 0, 0, 0, 0, 0],
  };
  const figure =
    '.AEC. .FGF. .BED. AEEEC FF.FF FF.FF FF.FF FF.FF BDEBD .FFF. .FFF. .FFF. AC.AC'.split(' ');
  await page.setViewportSize({ width: 600, height: 900 });
  await openHangMan(page, 'YO-YO');
  await page.getByText('Press any key or tap').click();
  await round(page).waitFor();
  await guess(page, WRONG);
  const { data, width } = await pixels(page, page.locator('.television svg'));
  expect(width).toBe(512);
  const yellow = (x, y) =>
    Number(data.toString('hex', ((2 * y + 1) * width + 2 * x + 1) * 4).startsWith('c0c000'));
  const byteAt = (column, y) =>
    parseInt([0, 1, 2, 3, 4, 5, 6, 7].map((x) => yellow(column * 8 + x, y)).join(''), 2);
  const shown = figure.map((names, row) =>
    Array.from(names, (_, column) => bytes.A.map((_, y) => byteAt(17 + column, (6 + row) * 8 + y))),
  );
  expect(shown).toEqual(figure.map((names) => Array.from(names, (name) => bytes[name])));
});

/** Swaps the speaker for a recording, in which everything that is played starts at time 0. */
function record() {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 44100 * 10, 44100);
      Object.defineProperty(this, 'state', { value: 'running' });
      window.audio = this;
    }

    // Its clock stands still, for which the game would replace it in the middle of the recording.
    close = () => new Promise(() => {});
  };
}

/** The notes in the recording as [seconds, pitch], from its silences and zero crossings. */
function notesHeard(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const samples = (await window.audio.startRendering()).getChannelData(0);
    const rises = [...samples.keys()].filter(
      (at) => samples[at - 1] < 0 && samples[at] >= 0 && samples[at + 2] > 0,
    );
    const spans = [];
    samples.forEach((sample, at) => {
      if (sample === 0) return;
      if (at - (spans.at(-1)?.end ?? -999) > 100) spans.push({ start: at });
      spans.at(-1).end = at;
    });
    const pitchOf = (start, end) => {
      const inside = rises.filter((at) => at >= start && at <= end);
      return Math.round(
        12 * Math.log2((44100 * (inside.length - 1)) / (inside.at(-1) - inside[0]) / 261.63),
      );
    };
    const tick = 0.011 * 44100;
    return spans.map(({ start, end }) => ({
      note: [Math.round(((end - start) / 44100) * 20) / 20, pitchOf(start, end)],
      sweep: Array.from({ length: 51 }, (_, step) =>
        pitchOf(start + step * tick, start + (step + 1) * tick),
      ),
    }));
  });
}

async function playAloud(page, word, letters) {
  await page.addInitScript(record);
  await openHangMan(page, word);
  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.audio?.onstatechange);
  await guess(page, letters);
  return notesHeard(page);
}

test('a miss is 0.1 s at pitch −10', async ({ page }) => {
  expect((await playAloud(page, 'YO-YO', 'e')).map(({ note }) => note)).toEqual([[0.1, -10]]);
});

test('a hit is 0.1 s between 10 and 30 for each place', async ({ page }) => {
  const heard = await playAloud(page, 'BANANA', 'a');
  expect(heard.map(({ note: [seconds, pitch] }) => [seconds, pitch >= 10 && pitch <= 30])).toEqual(
    Array.from({ length: 3 }, () => [0.1, true]),
  );
});

test('a win ends in the sweep from 0 to 50', async ({ page }) => {
  const { note, sweep } = (await playAloud(page, 'A', 'a')).at(-1);
  expect([note[0], sweep.map((pitch) => pitch + 0)]).toEqual([
    0.55,
    Array.from({ length: 51 }, (_, pitch) => pitch),
  ]);
});

test('defeat plays the march', async ({ page }) => {
  const [, ...march] = await playAloud(page, 'YO-YO', WRONG);
  expect(march.map(({ note }) => note.join(':')).join(' ')).toBe(
    '1:4 1:4 0.3:4 1.2:4 0.75:7 0.5:6 1:6 0.3:4 0.7:4 0.5:3 1:4',
  );
});

test('the next round cuts the march off', async ({ page }) => {
  await page.addInitScript(record);
  await openHangMan(page, 'YO-YO');
  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.audio?.onstatechange);
  await guess(page, WRONG);
  await page.keyboard.press('Enter');
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  expect((await notesHeard(page)).map(({ note }) => note[0])).toEqual([0.1, 0.2]);
});

test('WordWize scores, survives a reload, and keeps a named top five through a file', async ({
  page,
}) => {
  await open(page, { url: './#/wordwize' });
  // Before the word and its hint show, which may well be about a sloth hanging from a branch.
  await expect(page.getByRole('main')).not.toContainText(/gallows|hang(ed|ing)|kill/i);
  const length = (await win(page, 'wordwize')).match(/\p{L}/gu).length;
  const score = page.locator('[data-score]');
  await page.reload();
  await expect(score).toHaveAttribute('data-score', String(2 * length));
  await expect(page.locator('[data-state=hit]').first()).toHaveText(/^[a-z]$/);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('q');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeFocused();
  await page.keyboard.type('<b>Q</b>\n');
  await expect(score).toHaveText('0');
  const rows = page.getByRole('main').getByRole('row');
  await expect(rows.first()).toHaveText(`1<b>Q</b>${2 * length}`);

  await button(page, 'Esc: game menu').click();
  const saved = await download(page, 'S Save high scores');
  expect(saved.suggestedFilename()).toBe('WORDWIZE.HI');
  await chooseFile(
    page,
    'L Load high scores',
    file('WORDWIZE.HI', readFileSync(await saved.path()).subarray(0, 70)),
  );
  await expect(page.getByText('is damaged')).toBeVisible();
  await chooseFile(page, 'L Load high scores', 'test/fixtures/v1/WORDWIZE.HI');
  await expect(page.getByText('best five of all')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(rows).toContainText(['Top500', '<b>Q</b>', 'Low1']);

  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('body').innerText()).replace(/\s+/g, ' ').trim()).toBe(
    `WordWize: Top five 1 Top 500 2 <b>Q</b> ${2 * length} 3 Low 1 4 – 0 5 – 0`,
  );
});
