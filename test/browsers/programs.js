// Finds the programs that the tests drive, and installs Debian's packages where that is allowed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(names) {
  const { PATH = '' } = process.env;
  return PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}

export function isRootOnDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

export const aptInstall = (packages) =>
  `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`;

export function install(what, command) {
  console.error(`No ${what} found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
}

/** The path of a program that goes by one of these names and is in this Debian package. */
export function program(names, debian) {
  if (!onPath(names) && isRootOnDebian()) install(names[0], aptInstall(debian));
  const found = onPath(names);
  if (!found)
    throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${debian}`);
  return found;
}
