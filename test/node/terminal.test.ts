import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';

// Starting a process is slow on a busy machine.
vi.setConfig({ testTimeout: 30_000 });

const cwd = mkdtempSync(join(tmpdir(), 'hangman-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const RAW = '\u001b[2J\u0007\r\n\u007f\u009b\u202e\u2066\u2028';
const SHOWN = String.raw`\u001b[2J\u0007\u000d\u000a\u007f\u009b\u202e\u2066\u2028`;

function hangman(...args) {
  const command = [resolve('src/node/hangman.js'), ...args];
  const result = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  expect(result.stdout + result.stderr).toMatch(/^[\n -~]*$/);
  return result;
}

test.each([
  ['a missing file', ['convert', RAW]],
  ['a language', ['convert', 'words.txt', '--language', RAW]],
  ['a port', ['--port', RAW]],
])('controls in %s are spelled out', (_, args) => {
  expect(hangman(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(SHOWN) });
});

test('an unknown flag cannot add a line', () => {
  expect(hangman(`--${RAW}`).stderr).toMatch(/^hangman: .*\nSee "hangman --help".\n$/);
});

test.skipIf(process.platform === 'win32')("controls in a file's name are spelled out", () => {
  writeFileSync(join(cwd, RAW), '');
  expect(hangman('convert', RAW).stderr).toContain(`hangman: ${SHOWN}: `);
  writeFileSync(join(cwd, RAW), 'owl\nfox\n');
  expect(JSON.parse(hangman('convert', RAW).stdout).words).toHaveLength(2);
});

test('controls in a note are spelled out', () => {
  writeFileSync(join(cwd, 'words.txt'), 'owl\nfox\n12\u202e34\n');
  expect(hangman('convert', 'words.txt').stderr).toContain(String.raw`12\u202e34`);
});

test('the theme file parses to the same words', () => {
  const theme = JSON.parse(readFileSync('test/fixtures/v1/theme.json', 'utf8'));
  const words = [{ id: 'a\u007f\u009b', word: 'owl', hint: 'Hoots \\\u202eat night\u2069' }];
  writeFileSync(join(cwd, 'theme.json'), JSON.stringify({ ...theme, words }));
  expect(JSON.parse(hangman('convert', 'theme.json').stdout).words).toEqual(words);
});
