import type { ManifestOptions } from 'vite-plugin-pwa';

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
};

/** A manifest and a page can each have only one. */
export const DESCRIPTION = 'Guess the word. Works offline, with no account and no ads.';

export const MANIFEST: Partial<ManifestOptions> = {
  name: 'Hangman',
  short_name: 'Hangman',
  description: DESCRIPTION,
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
