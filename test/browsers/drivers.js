// Two browsers behind one small interface: open, run a script, press keys, close.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { program } from './programs.js';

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

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(port, path, body, method = 'POST') {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
    method,
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function webkit() {
  const executable = program(['WebKitWebDriver'], 'webkit2gtk-driver');
  const xvfb = program(['xvfb-run'], 'xvfb');
  // xvfb-run needs it, but its package only recommends it.
  program(['xauth'], 'xauth');
  const port = await freePort();
  const webDriver = (...request) => send(port, ...request);
  const driver = spawn(xvfb, ['-a', executable, `--port=${port}`], {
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
