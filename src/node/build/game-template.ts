import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import { GAME_TEMPLATE, LIST_SLOT, TITLE_SLOT } from '../../formats/game-file.ts';
import { DEFAULT_LANGUAGE } from '../../languages/index.ts';
import { BUILD_TARGET, STYLES } from './browsers.ts';
import { FONT, licenceOf, packagesIn } from './licences.ts';
import { allMessages } from './page-data.ts';
import { pixelFont } from './pixel-font.ts';
import { hashesOf } from './policy.ts';

/** Builds the game that "Export as a game" and `hangman pack` put a list into. */
export function gameTemplate(): Plugin {
  return {
    name: 'game-template',
    apply: 'build',
    async generateBundle() {
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        plugins: [react(), pixelFont()],
        resolve: {
          alias: [
            {
              find: /^.*\/languages\/messages\.ts$/,
              replacement: resolve('src/app/game-file/messages.ts'),
            },
          ],
        },
        css: STYLES,
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          write: false,
          target: BUILD_TARGET,
          // As a library, it has its fonts inside and resolves no address, which a frame may not have.
          lib: { entry: 'src/app/game-file/index.tsx', formats: ['iife'], name: 'game' },
          rolldownOptions: { checks: { bundlerTimings: false } },
        },
      });
      const [first] = [built].flat();
      if (!first || !('output' in first)) throw new Error('The game file was not built.');
      const [{ code }, ...assets] = first.output;
      const styles = assets.map((asset) => (asset.type === 'asset' ? String(asset.source) : ''));
      const style = `<style>${styles.join('').trim()}</style>`;
      const script = `<script>${code.trim().replace(/<(?=\/?script|!--)/gi, '\\x3c')}</script>`;
      const policy = `default-src 'none'; script-src${hashesOf(script, 'script')}; style-src${hashesOf(style, 'style')}; font-src data:; img-src data:; media-src data:; base-uri 'none'`;
      const noScript = (await allMessages()).map(
        ([tag, { start }]) => `<p lang="${tag}">${start.needsScript}</p>`,
      );
      const source = [
        `<!doctype html><html lang="${DEFAULT_LANGUAGE.tag}"><head><meta charset="utf-8">`,
        `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
        // Without an icon, a browser asks the host for one.
        `${TITLE_SLOT}<link rel="icon" href="data:,">${style}</head>`,
        `<body><noscript>${noScript.join('')}</noscript><div id="app" class="app"></div>${LIST_SLOT}${script}`,
        `<!--${[FONT, ...packagesIn(first.output)].map(licenceOf).join('').replace(/-{2,}/g, '')}--></body></html>`,
      ].join('\n');
      this.emitFile({ type: 'asset', fileName: GAME_TEMPLATE, source });
    },
  };
}
