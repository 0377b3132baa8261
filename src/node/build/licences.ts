import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

export const LICENCES = 'licences.txt';

export const FONT = '@fontsource/atkinson-hyperlegible-next';

/** It starts with the packages whose data ships without being imported. */
const shipped = new Set([FONT, 'emojibase-data', 'naughty-words']);

/** The packages that have code in a bundle. */
export function packagesIn(
  files: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[],
): string[] {
  const ids = files.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  return [
    ...new Set(
      ids.flatMap(
        (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(normalizePath(id))?.[1] ?? [],
      ),
    ),
  ];
}

export function licenceOf(name: string): string {
  const read = (file: string) => readFileSync(join('node_modules', name, file), 'utf8').trim();
  const file = readdirSync(join('node_modules', name)).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name}\n\n${file ? read(file) : JSON.parse(read('package.json')).license}\n\n`;
}

/** For the app and each of its workers, which are built apart. */
export function notePackages(): Plugin {
  return {
    name: 'note-packages',
    generateBundle(_, bundle) {
      for (const name of packagesIn(Object.values(bundle))) shipped.add(name);
    },
  };
}

export function licences(): Plugin {
  return {
    name: 'licences',
    writeBundle({ dir = '' }) {
      writeFileSync(join(dir, LICENCES), [...shipped].sort().map(licenceOf).join(''));
    },
  };
}
