import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** The import worker's detectors are larger than this, and too much to fetch on the off chance. */
const LARGE = 500_000;

/** Lists the chunks for a page that has no service worker to keep them. */
export function chunkList(): Plugin {
  return {
    name: 'chunk-list',
    enforce: 'post',
    generateBundle: {
      // After the page has taken its styles out of the bundle.
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle)
          .filter((file) => file.type === 'chunk' || file.source.length < LARGE)
          .map(({ fileName }) => fileName)
          .filter((file) => /\.(js|css)$/.test(file));
        this.emitFile({ type: 'asset', fileName: 'chunks.json', source: JSON.stringify(files) });
      },
    },
  };
}

/** Writes a gzipped twin of each text file, which the `hangman` command and most hosts can send. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      for (const file of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        if (!/^assets.*\.(js|css|json)$|^(index\.html|game\.txt)$/.test(file)) continue;
        writeFileSync(
          join(dir, `${file}.gz`),
          gzipSync(readFileSync(join(dir, file)), { level: 9 }),
        );
      }
    },
  };
}
