// Finds a Chrome or Chromium for the browser tests, and gets one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function installed() {
  const { PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((base) =>
      join(base, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

function install() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  const command =
    process.getuid?.() === 0 && /^ID=debian$/m.test(release)
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
      : 'npx playwright install --no-shell chromium';
  console.error(`No Chrome or Chromium found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  return installed();
}

const executablePath = process.env.CHROME_PATH || (installed() ?? install());

if (!executablePath || !existsSync(executablePath)) {
  console.error(
    'The browser tests need Chrome or Chromium, and none could be found or installed.\n' +
      'Install one, or set CHROME_PATH to its executable, and try again.',
  );
  process.exit(1);
}

export const launchOptions = {
  executablePath,
  // A name for this machine under which the page is not a secure context.
  args: ['--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server'],
};
