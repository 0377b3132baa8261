// Plays a round, imports a list and reloads offline in Firefox and in WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { runnerImport } from 'vite';
import { firefox, webkit } from './drivers.js';

const { SCREENS } = (await runnerImport('./src/ui/app/screens.ts', { configFile: false })).module;
// Without the home screen, which is where the tour begins.
const PATHS = SCREENS.flatMap(({ menu, arcade, routes: [{ path }] }) =>
  (menu ?? arcade) && path ? [path] : [],
);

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

  await browser.open(url);
  await shows('[data-status=playing]');
  await browser.type(
    await browser.run(
      `JSON.parse(localStorage['hangman:classic']).data.round.puzzle.word.replace(/[^a-z]/gi, '')`,
    ),
  );
  await shows('[data-status=won] .verdict');

  await browser.run(`location.hash = '/themes'`);
  await click('.starts :nth-child(2)');
  await shows('textarea:focus');
  await browser.type('owl, badger, fox');
  await click('.import .primary');
  await click('.verdicts .primary');
  await until(`document.querySelectorAll('[data-cell=word]')[1]?.value === 'badger'`);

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
