import type { Plugin } from 'vite';
import { DEFAULT_LANGUAGE, manifestFile } from '../../languages/index.ts';
import type { Messages } from '../../languages/messages.ts';
import { allMessages } from './page-data.ts';

/** The files that the installed app offers to open. */
const LISTS = {
  'text/plain': ['.txt'],
  'text/csv': ['.csv'],
  'text/comma-separated-values': ['.csv'],
  'text/tab-separated-values': ['.tsv'],
  'text/markdown': ['.md'],
  'application/json': ['.json'],
  'application/x-kvtml': ['.kvtml'],
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['.xlsx'],
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': ['.docx'],
  'application/vnd.oasis.opendocument.spreadsheet': ['.ods'],
  'application/vnd.oasis.opendocument.text': ['.odt'],
  'application/pdf': ['.pdf'],
};

function manifestIn(language: string, { start, menus }: Messages): object {
  const shortcuts = (['daily', 'practice', 'journey'] as const).map((screen) => ({
    name: menus.screens[screen].name,
    description: menus.screens[screen].line,
    url: `./#/${screen}`,
    icons: [{ src: 'icon-192.png', sizes: '192x192' }],
  }));
  const screenshots = Object.entries({ wide: '1280x720', narrow: '720x1280' }).map(
    ([form, sizes]) => ({
      src: `screenshot-${form}.png`,
      type: 'image/png',
      form_factor: form,
      sizes,
      label: start.description,
    }),
  );
  return { ...MANIFEST, lang: language, description: start.description, shortcuts, screenshots };
}

/** One for each language. They share their start address, which makes them one app. */
export function manifests(): Plugin {
  return {
    name: 'manifests',
    apply: 'build',
    async generateBundle() {
      for (const [language, messages] of await allMessages())
        this.emitFile({
          type: 'asset',
          fileName: manifestFile(language),
          source: JSON.stringify(manifestIn(language, messages)),
        });
    },
    transformIndexHtml: () => [
      {
        tag: 'link',
        attrs: { rel: 'manifest', href: manifestFile(DEFAULT_LANGUAGE.tag) },
        injectTo: 'head',
      },
    ],
  };
}

const MANIFEST = {
  name: 'Hangman',
  short_name: 'Hangman',
  start_url: './',
  scope: './',
  display: 'standalone',
  categories: ['games', 'education'],
  theme_color: '#faf7f1',
  background_color: '#faf7f1',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  file_handlers: [{ action: './#/themes', accept: LISTS }],
  share_target: {
    action: './share',
    method: 'POST',
    enctype: 'multipart/form-data',
    params: {
      text: 'text',
      url: 'url',
      files: [{ name: 'files', accept: [...new Set(Object.entries(LISTS).flat(2))] }],
    },
  },
};
