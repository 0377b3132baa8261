// Finds a Chrome or Chromium for the browser tests, and gets one if there is none.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { aptInstall, install, isRootOnDebian, onPath } from '../browsers/programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function installed() {
  const { PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  const elsewhere = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((base) =>
      join(base, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ];
  return onPath(NAMES) ?? elsewhere.find((file) => existsSync(file));
}

function fetched() {
  install(
    'Chrome or Chromium',
    isRootOnDebian() ? aptInstall('chromium') : 'npx playwright install --no-shell chromium',
  );
  return installed();
}

const executablePath = process.env.CHROME_PATH || (installed() ?? fetched());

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
  args: [
    '--host-resolver-rules=MAP school.test 127.0.0.1',
    '--no-proxy-server',
    // Each new window would render two pages for an address bar that nobody sees. This list takes
    // the place of Playwright's, so it repeats what the tests need of that.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,' +
      'AimEnabled,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,' +
      'NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
  ],
};
