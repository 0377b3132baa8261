// Two browsers behind one small interface: open, run a script, press keys, close.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

function program(names, debian) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = places.find((file) => existsSync(file));
  if (!found) throw new Error(`${names[0]} is not installed. On Debian: apt-get install ${debian}`);
  return found;
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program(['firefox', 'firefox-esr'], 'firefox-esr'),
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

const PORT = 4266;

async function webDriver(path, body, method = 'POST') {
  const response = await fetch(`http://127.0.0.1:${PORT}/${path}`, {
    method,
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function webkit() {
  const command = [program(['WebKitWebDriver'], 'webkit2gtk-driver'), `--port=${PORT}`];
  const driver = spawn(program(['xvfb-run'], 'xvfb xauth'), ['-a', ...command], {
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => process.kill(-Number(driver.pid));
  try {
    for (
      let tries = 0;
      tries < 50 && !(await webDriver('status', undefined, 'GET').catch(() => false));
      tries += 1
    )
      await sleep(200);
    const session = `session/${(await webDriver('session', { capabilities: {} })).sessionId}`;
    const keys = (text) =>
      Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return {
      open: (url) => webDriver(`${session}/url`, { url }),
      reload: () => webDriver(`${session}/refresh`, {}),
      run: (script) =>
        webDriver(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      type: (text) =>
        webDriver(`${session}/actions`, {
          actions: [{ type: 'key', id: 'keys', actions: keys(text) }],
        }),
      close: () => webDriver(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
