import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/browser.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: 'http://127.0.0.1:4265/',
    launchOptions,
    actionTimeout: 15_000,
    locale: 'en-GB',
    viewport: { width: 360, height: 640 },
    // Without a GPU a moving figure takes most of a core. Tests of motion ask for it.
    reducedMotion: 'reduce',
    // Tests of the worker allow it; for the rest, precaching would only cost time.
    serviceWorkers: 'block',
  },
  webServer: { command: 'node ../src/node/hangman.js --port 4265', url: 'http://127.0.0.1:4265/' },
});
