#!/usr/bin/env node
// Plain JavaScript and not built, so that it is there to say so when the build is not.
import { existsSync } from 'node:fs';

const command = new URL('../../dist/command/command.js', import.meta.url);

if (existsSync(command)) {
  await import(command.href);
} else {
  console.error(
    'hangman: the game has not been built, as happens with --ignore-scripts.\n' +
      'Install it again without that flag, or run "npm run build" in a checkout.',
  );
  process.exitCode = 1;
}
