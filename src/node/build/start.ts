import { minifySync, type Plugin, type Rolldown } from 'vite';

/** The formats that the first screen reads. They get a copy of Valibot to themselves. */
const FIRST_FORMATS = /formats\/(language|saves?|settings)\.ts$/;

/** The game and React's renderer are two files, so that the one runs while the other still loads. */
export function firstChunks(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .filter(({ isEntry, name }) => isEntry || name === 'client');
}

function minify(html: string): string {
  return html
    .replace(/(?<=<script>).*?(?=<\/script>)/s, (code) => minifySync('start.js', code).code)
    .replace(/\s+/g, ' ')
    .replace(/(?<=>) (?=<)| \/?(?=>)/g, '');
}

function inlineStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return html.replace(/<link rel="stylesheet".*?href="\.\/(.*?)">/, (link, file: string) => {
    const asset = bundle[file];
    if (asset?.type !== 'asset') return link;
    const css = String(asset.source)
      .replaceAll('url(./', 'url(./assets/')
      // They stand in for `light-dark()`, which no style uses.
      .replace(/--lightningcss-\w+:[^;]*;/g, '');
    // Without the link, Vite would load the file after all, for the first chunk that shares it.
    return `<style>${css}</style>${link.replace('>', ' disabled>')}`;
  });
}

function preloadScripts(html: string, bundle: Rolldown.OutputBundle): string {
  const links = firstChunks(bundle).map(
    ({ fileName }) => `<link rel="modulepreload" crossorigin href="./${fileName}">`,
  );
  return html.replace(/<meta charset.*?>/, `$&${links.join('')}`);
}

/** Arranges the page so that the first paint needs no second request, and the game one round trip. */
export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    resolveId: {
      order: 'pre',
      // A module is never split, so the first chunk would carry every later chunk's share of it.
      async handler(id, importer = '') {
        if (id !== 'valibot' || !FIRST_FORMATS.test(importer)) return null;
        return `${(await this.resolve(id, importer))?.id}?first`;
      },
    },
    generateBundle: {
      order: 'post',
      // Most of this code runs at once, so V8 may as well compile it while it downloads.
      handler(_, bundle) {
        for (const chunk of firstChunks(bundle))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        preloadScripts(inlineStyles(minify(html), bundle), bundle),
    },
  };
}
