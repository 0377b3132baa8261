// Installs the dependencies unless they match the lock file. It runs before any are there.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/** @type {(file: string) => any} */
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @type {[string, { version: string, optional?: boolean }][]} */
const locked = Object.entries(read('package-lock.json').packages);

const complete = locked.every(([folder, { version, optional }]) => {
  const manifest = `${folder}/package.json`;
  return !folder || optional || (existsSync(manifest) && read(manifest).version === version);
});

if (!complete) {
  console.error('Installing dependencies…');
  // The flags undo what an outer "npm install -g" or "npm pack --dry-run" hands down.
  const flags = '--include=dev --ignore-scripts --global=false --location=project --dry-run=false';
  const { status } = spawnSync(`npm ci ${flags} --prefix .`, {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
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
