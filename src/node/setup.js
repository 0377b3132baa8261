// Installs the dependencies unless they match the lock file. It runs before any are there.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isInstalled, isSupported, SUPPORTED, thisMachine } from './needs.js';

if (!isSupported(process.versions.node)) {
  console.error(
    `Hangman needs ${SUPPORTED}. This is ${process.versions.node}.\n` +
      'Install a current version from https://nodejs.org/ and try again.',
  );
  process.exit(1);
}

if (!isInstalled('.', thisMachine())) {
  console.error('Installing dependencies…');
  // The flags undo what a user's settings, "npm install -g" or "npm pack --dry-run" hand down.
  const flags =
    '--include=dev --include=optional --ignore-scripts --global=false --location=project --dry-run=false';
  const { status } = spawnSync(`npm ci ${flags} --prefix .`, {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exitCode = 1;
}

// "npm install -g" from git links its temporary clone into place, unpacks the package through that
// link and then deletes the clone. With a real folder there instead, the package survives.
const { npm_config_global: global, npm_config_global_prefix: prefix = '' } = process.env;
if (global === 'true' && basename(process.cwd()).startsWith('git-clone')) {
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'hangman');
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
