import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';

import type { Rolldown } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

import { INTERFACE_LANGUAGES } from './src/languages/index.ts';
import { BUILD_TARGET, STYLES } from './src/node/build/browsers.ts';
import { gameTemplate } from './src/node/build/game-template.ts';
import { LICENCES, licences, notePackages } from './src/node/build/licences.ts';
import { offlineCopy } from './src/node/build/offline.ts';
import { manifests } from './src/node/build/manifest.ts';
import { pictureNames } from './src/node/build/pictures.ts';
import { pixelFont } from './src/node/build/pixel-font.ts';
import { contentPolicy } from './src/node/build/policy.ts';
import { chunkList, precompress } from './src/node/build/site.ts';
import { rudeWords } from './src/node/build/rude-words.ts';
import { pageData } from './src/node/build/page-data.ts';
import { inlinePage } from './src/node/build/page.ts';
import { themeIndex } from './src/node/build/themes.ts';

const THEMES = resolve('src/themes');

/** What is used together loads together, since every request costs a round trip. The first that fits counts. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'app', tags: ['$initial'], test: (id) => !/page\.css|index\.html/.test(id) },
  { name: 'first-screen', test: /app\/first-screen|languages\/numbers/ },
  // Apart from the games, so that the offline copy is tried again if their chunk fails.
  { name: 'background', test: /app\/background/ },
  ...INTERFACE_LANGUAGES.map((tag) => ({ name: `text-${tag}`, test: `languages/${tag}/text/` })),
  {
    name: (id) => /src\/themes\/(\w\w\/\w+)/.exec(id)?.[1]?.replace(/(..)\//, 'lists-$1-') ?? null,
  },
  { name: 'scenes', test: /skins\/modern\/scenes\// },
  { name: 'spectrum', test: /skins\/spectrum\/index/ },
  { name: 'games', test: /src\/(modes|skins|tools\/(class|settings|statistics))\// },
];

const site: ViteUserConfig = {
  // Relative, so that one build runs under any path.
  base: './',
  plugins: [
    react(),
    themeIndex(THEMES),
    pageData(THEMES),
    pictureNames(THEMES),
    pixelFont(),
    rudeWords(),
    inlinePage(THEMES),
    contentPolicy(),
    gameTemplate(),
    chunkList(),
    notePackages(),
    licences(),
    precompress(),
    manifests(),
    offlineCopy(),
  ],
  worker: {
    format: 'es',
    plugins: () => [notePackages()],
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'import-worker', tags: ['$initial'] }] } },
    },
  },
  css: STYLES,
  build: {
    outDir: 'dist/site',
    target: BUILD_TARGET,
    // The content security policy allows no data: URLs for pictures and fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { page: 'index.html', app: 'src/app/main.tsx' },
      // The page calls the app's `start`.
      preserveEntrySignatures: 'allow-extension',

      output: {
        // GitHub Pages leaves out a file whose name starts with "_".
        hashCharacters: 'base36',
        codeSplitting: { groups: CHUNKS },
        chunkFileNames: 'assets/[name]-[hash].js',
        assetFileNames: 'assets/[name]-[hash][extname]',
      },
      checks: { bundlerTimings: false },
    },
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // By default one core stays free, which on two is half of them.
    maxWorkers: '100%',
    // Only against a hang. On a busy machine, loading a large module alone takes seconds.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};

const command: ViteUserConfig = {
  publicDir: false,
  // Bundled whole, so that the installed package has no dependencies.
  ssr: { noExternal: true },
  build: { outDir: 'dist/command', license: { fileName: LICENCES } },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : site));
