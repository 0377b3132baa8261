// Installs the dependencies unless they match the lock file. It runs before any are there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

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
