import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, open, test, win } from './game.ts';

const hangman = (args: string) =>
  spawnSync('node', ['src/node/hangman.js', ...args.split(' ')], { encoding: 'utf8' });

test('the command has help, and explains a busy port and a wrong flag', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  expect(hangman('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--port N'),
  });
  for (const [args, message] of [
    [`--port ${port}`, `port ${port} is already in use`],
    ['--port high', 'takes a number'],
    ['--colour', 'hangman --help'],
  ]) {
    expect(hangman(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }
});

test('packed and installed outside the checkout, it serves the game', async ({ page }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'hangman-'));
  const archive = execSync(`npm pack --silent --ignore-scripts --pack-destination "${cwd}"`);
  writeFileSync(join(cwd, 'package.json'), '{}');
  execSync(`npm install --silent --offline ./${String(archive).trim()}`, { cwd });
  // Through Node, since on Windows the command in node_modules/.bin is a shell script.
  const { bin } = JSON.parse(readFileSync(join(cwd, 'node_modules/hangman/package.json'), 'utf8'));
  const command = join(cwd, 'node_modules/hangman', bin.hangman);
  const server = spawn(process.execPath, [command, '--port', '0'], { cwd });
  try {
    const [line] = await once(server.stdout, 'data');
    await open(page, { url: String(line).match(/http:\/\/127\.0\.0\.1:\d+/)[0] });
    await win(page);

    rmSync(join(cwd, 'node_modules/hangman/dist'), { recursive: true });
    const unbuilt = spawnSync(process.execPath, [command], { encoding: 'utf8' });
    expect(unbuilt.stderr).toContain('has not been built');
  } finally {
    server.kill();
    rmSync(cwd, { recursive: true });
  }
});
