// What the build needs of Node.js and of node_modules. Like setup.js, it uses no packages and no
// syntax that an old Node.js would reject before it could be told that it is too old.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {{ os: string, cpu: string, libc?: string }} Machine
 * @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked
 */

/** `engines` in package.json, in words. */
export const SUPPORTED = 'Node.js 22.12 or later, or 20.19 or a later 20';

/** @type {(version: string) => boolean} */
export function isSupported(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @type {() => Machine} */
export function thisMachine() {
  const { platform: os, arch: cpu } = process;
  if (os !== 'linux') return { os, cpu };
  const { header } = /** @type {{ header: object }} */ (process.report.getReport());
  return { os, cpu, libc: 'glibcVersionRuntime' in header ? 'glibc' : 'musl' };
}

/**
 * The tools' native parts are optional only because each is for one kind of machine. npm leaves
 * out even the right one without a word if Node.js is too old for it or its download fails.
 * @type {(locked: Locked, machine: Machine) => boolean}
 */
function isNeeded({ optional, os, cpu, libc }, machine) {
  if (!optional) return true;
  return (
    os !== undefined &&
    os.includes(machine.os) &&
    (!cpu || cpu.includes(machine.cpu)) &&
    (!libc || libc.some((name) => name === machine.libc))
  );
}

/** @type {(file: string) => any} */
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @type {(project: string, machine: Machine) => boolean} */
export function isInstalled(project, machine) {
  /** @type {[string, Locked][]} */
  const packages = Object.entries(read(join(project, 'package-lock.json')).packages);
  return packages.every(([folder, locked]) => {
    if (!folder || !isNeeded(locked, machine)) return true;
    const manifest = join(project, folder, 'package.json');
    return existsSync(manifest) && read(manifest).version === locked.version;
  });
}
