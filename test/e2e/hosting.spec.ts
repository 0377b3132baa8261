import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, open, round, test, win } from './game.ts';

test('the hosting page’s recipe publishes a game that plays under a path', async ({
  page,
}, info) => {
  const [, recipe] = /## For free[^]*?```sh\n *npm run build\n([^]*?)```/.exec(
    readFileSync('docs/hosting.md', 'utf8'),
  );
  const [remote, site] = ['remote.git', 'web'].map((name) => info.outputPath(name));
  cpSync('dist/site', info.outputPath('dist/site'), { recursive: true });
  const who = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Test'],
    [`GIT_${role}_EMAIL`, 'test@example.org'],
  ]);
  const run = (script) =>
    execSync(`set -e\n${script}`, {
      cwd: info.outputPath(),
      env: { PATH: process.env.PATH, ...Object.fromEntries(who) },
      stdio: 'pipe',
    });
  run(`git init --bare "${remote}"`);
  run(recipe.replace(/https:\S+/, `"${remote}"`));
  run(`git clone --branch gh-pages "${remote}" "${site}/hangman"`);

  const server = createServer(sirv(site)).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  await open(page, { url: `http://127.0.0.1:${server.address().port}/hangman/` });
  await win(page);
  await expect(round(page)).toHaveAttribute('data-status', 'won');
});
