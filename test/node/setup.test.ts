import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isInstalled, isSupported, thisMachine } from '../../src/node/needs.js';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("the supported versions are those of Vite's native part", () => {
  const range = '^20.19.0 || >=22.12.0';
  expect(read('package.json').engines.node).toBe(range);
  expect(read('node_modules/rolldown/package.json').engines.node).toBe(range);
  const good = ['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'];
  const bad = ['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.2.0', '22.11.0'];
  expect([...good, ...bad].filter(isSupported)).toEqual(good);
});

test('an unsupported Node.js is refused before anything is installed', () => {
  const cwd = emptyFolder();
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '22.11.0' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, resolve('src/node/setup.js')];
  expect(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Hangman needs .*22\.12.*This is 22\.11\.0\.\n.*\n$/),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("an install is complete only with this machine's native packages, at their versions", () => {
  const project = emptyFolder();
  const native = { version: '1.0.0', optional: true, cpu: ['x64'] };
  const packages = {
    '': {},
    tool: { version: '1.0.0' },
    extra: { version: '1.0.0', optional: true },
    gnu: { ...native, os: ['linux'], libc: ['glibc'] },
    musl: { ...native, os: ['linux'], libc: ['musl'] },
    arm: { ...native, os: ['linux'], cpu: ['arm64'] },
    windows: { ...native, os: ['win32'] },
  };
  writeFileSync(join(project, 'package-lock.json'), JSON.stringify({ packages }));
  function completeWith(name, version) {
    mkdirSync(join(project, name), { recursive: true });
    writeFileSync(join(project, name, 'package.json'), JSON.stringify({ version }));
    return isInstalled(project, { os: 'linux', cpu: 'x64', libc: 'glibc' });
  }
  expect(completeWith('tool', '1.0.0')).toBe(false);
  expect(completeWith('gnu', '0.9.0')).toBe(false);
  expect(completeWith('gnu', '1.0.0')).toBe(true);
  expect(isInstalled(project, { os: 'win32', cpu: 'x64' })).toBe(false);
});

test('what npm installed here counts as complete, so it is not installed at every start', () => {
  expect(isInstalled('.', thisMachine())).toBe(true);
});
