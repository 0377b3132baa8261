import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Lists the chunks for a page that has no service worker to keep them. */
export function chunkList(): Plugin {
  return {
    name: 'chunk-list',
    enforce: 'post',
    generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter(
        (file) => /\.(js|css)$/.test(file) && !file.startsWith('assets/index-'),
      );
      this.emitFile({ type: 'asset', fileName: 'chunks.json', source: JSON.stringify(files) });
    },
  };
}

/** Writes a gzipped twin of each text file, which the `hangman` command and most hosts can send. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      for (const file of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        if (!/^assets.*\.(js|css)$|^index\.html$/.test(file)) continue;
        writeFileSync(
          join(dir, `${file}.gz`),
          gzipSync(readFileSync(join(dir, file)), { level: 9 }),
        );
      }
    },
  };
}

/** Puts the first screen's styles into the page, so that the first paint needs no second request. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html
          .replace(/^\s+(\/\/.*\n)?/gm, '')
          .replace(/<link rel="stylesheet".*?href="\.\/(.*?)">/, (link, file: string) => {
            const asset = bundle[file];
            if (asset?.type !== 'asset') return link;
            const css = String(asset.source).replaceAll('url(./', 'url(./assets/');
            // They arrive before the script does, so that no text moves when they replace the fallback.
            const fonts = css.match(/[^(]+latin-\d00[^)]+/g) ?? [];
            const preloads = fonts.map(
              (href) => `<link rel="preload" as="font" crossorigin href="${href}">`,
            );
            // Without the link, Vite would load the file after all, for the first chunk that shares it.
            const unused = link.replace('>', ' disabled>');
            return `<style>${css}</style>${preloads.join('')}${unused}`;
          }),
    },
  };
}
