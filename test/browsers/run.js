// In Firefox and in WebKit: a round, an import, an assignment in writing, a restore, a recording, and every screen offline.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { firefox, webkit } from './drivers.js';

const ROUTES = (await runnerImport('./src/ui/frame/routes.ts', { configFile: false })).module;
// Without the home screen, which is where the tour begins, and without links.
const PATHS = ROUTES.PATHS.filter((path) => path.length > 1);
const { speech, themeZip } = (
  await runnerImport('./test/formats/media-files.ts', { configFile: false })
).module;
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8').trim();

async function smoke(browser, url, goOffline) {
  async function until(script) {
    for (let tries = 0; tries < 150; tries += 1) {
      if (await browser.run(`Boolean(${script})`)) return;
      await sleep(100);
    }
    throw new Error(
      `Never true: ${script}\nThe page says: ${await browser.run('document.body.innerText')}`,
    );
  }
  const shows = (selector) => until(`document.querySelector('${selector}')`);
  const click = (selector) =>
    shows(selector).then(() => browser.run(`document.querySelector('${selector}').click()`));

  const choose = (name, base64) =>
    browser.run(`(() => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob('${base64}'), (byte) => byte.charCodeAt(0))], '${name}'));
    const input = document.querySelector('input[type=file]');
    input.files = files.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  })()`);

  /** Adds a word whose recording is stored as Chromium stores it, and hears it in the editor. */
  async function playRecording() {
    await click('.tools button');
    await shows('.import input[type=file]');
    const zip = themeZip([{ word: 'moat', recording: 'moat.wav' }], {
      'moat.wav': speech({ before: 0, after: 0 }).wav,
    });
    await choose('trip.zip', Buffer.from(zip).toString('base64'));
    await click('.verdicts .primary');
    await until(`document.querySelectorAll('[data-cell=word]')[3]?.value === 'moat'`);
    await browser.run(`(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () { return play.call((window.player = this)); };
    })()`);
    await click('.grid + .button');
    await shows('.recorder .icon-button[aria-label*=moat]');
    await browser.run(`document.querySelector('.recorder .icon-button[aria-label*=moat]').focus()`);
    await browser.type(' ');
    await until('window.player?.duration > 0.5 && window.player.currentTime > 0.2');
    await click('.dialog-head button');
  }

  await browser.open(url);
  await shows('[data-status=playing]');
  await browser.type(
    await browser.run(
      `JSON.parse(localStorage['hangman:classic']).data.round.puzzle.word.replace(/[^a-z]/gi, '')`,
    ),
  );
  await shows('[data-status=won] .verdict');

  await browser.run(`location.hash = '/${fixture('v3/assignment-link.txt')}'`);
  for (const number of [1, 2]) {
    await until(`document.querySelector('dd')?.textContent === '${number}/2'`);
    const word = await browser.run(
      `document.querySelector('.cue').textContent.includes('a day') ? 'apple' : 'because'`,
    );
    // Without a hint or a voice, the word is shown first.
    if (word === 'because') await shows('.answer strong');
    await shows('.answer textarea');
    await browser.type(word);
    await until(`document.querySelector('[data-answer]').dataset.answer === '${word}'`);
    await click('.answers .primary');
    await click('[data-status=won] .answers .primary');
  }
  await click('.names button');
  await click('dialog .primary');
  await shows('.qr-code');
  const result = await browser.run(`document.querySelector('.copy-row input').value`);

  await browser.run(`location.hash = '/settings'`);
  await shows('input[type=file]');
  await choose('backup.json', Buffer.from(fixture('v1/backup.json')).toString('base64'));
  await shows('output.callout');
  await browser.run(`location.hash = '/class'`);
  await click('.starts > :nth-child(3)');
  await shows('textarea:focus');
  await browser.run(`document.execCommand('insertText', false, '${result}')`);
  await click('dialog .primary');
  await shows('[role=log] .callout');

  await browser.run(`location.hash = '/themes'`);
  await shows('a[href="#/themes/week"]');
  await click('.starts > :nth-child(3)');
  await shows('textarea:focus');
  await browser.type('owl, badger, fox');
  await click('.import .primary');
  await click('.verdicts .primary');
  await until(`document.querySelectorAll('[data-cell=word]')[1]?.value === 'badger'`);

  await playRecording();

  await until('navigator.serviceWorker.controller');
  await goOffline();
  await browser.reload();
  await until(`document.querySelectorAll('[data-cell=word]')[1]?.value === 'badger'`);
  await click('.actions .primary');
  await shows('[data-status=playing]');
  for (const screen of PATHS) {
    const before = await browser.run('document.body.innerText');
    await browser.run(`location.hash = '/${screen}'`);
    await until(
      `document.body.innerText !== ${JSON.stringify(before)} && document.querySelector('main:not([data-error]) > *')`,
    );
  }
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  const server = spawn('node', ['src/node/hangman.js', '--port', '0']);
  let browser;
  try {
    const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
    browser = await launch();
    await smoke(browser, url, () => server.kill() && once(server, 'exit'));
    console.log(`${name}: passed`);
  } catch (error) {
    console.error(`${name}: failed. ${error.message}`);
    process.exitCode = 1;
  } finally {
    server.kill();
    await browser?.close();
  }
}
