import { readFileSync } from 'node:fs';

import type { Plugin, Rolldown } from 'vite';
import { escapeMarkup } from '../../formats/markup.ts';
import { DEFAULT_LANGUAGE } from '../../languages/index.ts';
import type { Messages } from '../../languages/messages.ts';
import { OLDEST_BROWSERS } from './browsers.ts';
import { pageData, allMessages } from './page-data.ts';
import { buildScript } from './script.ts';
import { themeFiles } from './themes.ts';

const FOLDER = 'src/app/page';

/** A chunk's file with all that it imports and their styles. */
function filesOf(bundle: Rolldown.OutputBundle, name: string): string[] {
  const chunk = bundle[name];
  if (chunk?.type !== 'chunk') return [];
  const imported = chunk.imports.flatMap((each) => filesOf(bundle, each));
  return [...new Set([name, ...imported, ...(chunk.viteMetadata?.importedCss ?? [])])];
}

function filesFor(bundle: Rolldown.OutputBundle, source: string): string[] {
  const chunk = Object.values(bundle).find(
    (each) => each.type === 'chunk' && each.moduleIds.some((id) => id.endsWith(source)),
  );
  if (!chunk) throw new Error(`No chunk was built from ${source}.`);
  return filesOf(bundle, chunk.fileName).map((file) => file.replace('assets/', ''));
}

/** A build of its own, so that it holds only what the page uses of the rules and of Valibot. */
async function pageScript(themes: string, bundle: Rolldown.OutputBundle): Promise<string> {
  const [entry = '', ...files] = new Set(
    ['main', 'first-screen'].flatMap((name) => filesFor(bundle, `src/app/${name}.tsx`)),
  );
  const textFiles = (tag: string) =>
    filesFor(bundle, `languages/${tag}/text/index.ts`).filter(
      (file) => file !== entry && !files.includes(file),
    );
  return buildScript(`${FOLDER}/index.ts`, {
    plugins: [
      pageData(themes, {
        entry: `./assets/${entry}`,
        files,
        textFiles,
        themeFiles: themeFiles(themes),
      }),
    ],
  });
}

function oldBrowserScript(messages: [string, Messages][]): string {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  const browsers = `Safari/iOS ${safari}, Chrome/Edge ${chrome}, Firefox ${firefox}`;
  const said = messages.map(
    ([
      tag,
      {
        start: { oldBrowser },
      },
    ]) => [tag === DEFAULT_LANGUAGE.tag ? '' : tag, oldBrowser.replace('{}', browsers)],
  );
  // As it is written, since a minifier would use syntax that the browsers in question cannot read.
  return readFileSync(`${FOLDER}/old-browser.js`, 'utf8').replace(
    '({})',
    `(${JSON.stringify(Object.fromEntries(said))})`,
  );
}

/** What a messenger shows of a link. Most want the picture's whole address, which SITE_URL gives. */
function previewTags(messages: [string, Messages][]): string {
  const description = escapeMarkup(
    new Map(messages).get(DEFAULT_LANGUAGE.tag)?.start.description ?? '',
  );
  const site = (process.env.SITE_URL ?? '').replace(/[^/]$/, '$&/');
  const properties = {
    type: 'website',
    title: 'Hangman',
    description,
    image: escapeMarkup(`${site}screenshot-wide.png`),
  };
  return [
    `<meta name="description" content="${description}">`,
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${content}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('');
}

/** Moves the page's style sheet into it. */
function takeStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return html.replace(/<link rel="stylesheet".*?href="\.\/(.*?)">/, (link, file: string) => {
    const asset = bundle[file];
    if (asset?.type !== 'asset') return link;
    delete bundle[file];
    return `<style>${String(asset.source).trim().replaceAll('url(./', 'url(./assets/')}</style>`;
  });
}

/** Puts styles, text and the first round into the page, so that a first guess needs no second request. */
export function inlinePage(themes: string): Plugin[] {
  const unlink: Plugin = {
    name: 'unlink-page-script',
    apply: 'build',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace(/<script type="module".*?<\/script>/, ''),
    },
  };
  const inline: Plugin = {
    name: 'inline-page',
    apply: 'build',
    // Here and not later, so that the service worker's revision of the page is that of the whole.
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const messages = await allMessages();
        const scripts = [oldBrowserScript(messages), await pageScript(themes, bundle)];

        const head = `${previewTags(messages)}${scripts.map((code) => `<script>${code}</script>`).join('')}`;
        const noScript = messages
          .map(([tag, { start }]) => `<p lang="${tag}">${start.needsScript}</p>`)
          .join('');
        return takeStyles(html.replace(/\s+/g, ' ').replace(/(?<=>) (?=<)| \/?(?=>)/g, ''), bundle)
          .replace('<html>', `<html lang="${DEFAULT_LANGUAGE.tag}">`)
          .replace('<div id="app"', `<noscript>${noScript}</noscript>$&`)
          .replace('</head>', () => `${head}</head>`);
      },
    },
  };
  return [unlink, inline];
}
