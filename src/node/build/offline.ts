import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { INTERFACE_LANGUAGES } from '../../languages/index.ts';
import { buildScript } from './script.ts';

/** The screens that no pupil opens, and what few players need. These can wait. */
const TOOLS =
  /src\/tools\/(themes\/ThemesScreen|worksheets\/)|platform\/images\/camera\.ts|KanaField|wanakana|themes\/school\/.*\.tsv/;

/** The chunks and styles that the app can reach without opening one of the tools. */
function gameFiles(bundle: Rolldown.OutputBundle): Set<string> {
  const found = new Set<string>();
  function visit(name: string): void {
    const chunk = bundle[name];
    if (chunk?.type !== 'chunk' || found.has(name)) return;
    if (chunk.moduleIds.some((id) => TOOLS.test(normalizePath(id)))) return;
    found.add(name);
    for (const style of chunk.viteMetadata?.importedCss ?? []) found.add(style);
    for (const other of [...chunk.imports, ...chunk.dynamicImports]) visit(other);
  }
  for (const file of Object.values(bundle))
    if (file.type === 'chunk' && file.isEntry) visit(file.fileName);
  return found;
}

const OF_LANGUAGE = new RegExp(
  `^(?:assets/(?:text|lists|words|model)-(${INTERFACE_LANGUAGES.join('|')})-|manifest-(\\w+)\\.)`,
);

/** The part of the offline copy that a file belongs to: `games`, a language's tag, `tools`, or none. */
function partOf(file: string, games: ReadonlySet<string>): string | undefined {
  // The browser fetches the large icons and the screenshots for itself, when it installs the game.
  if (/\.(gz|png)$|^(sw\.js|chunks\.json|404\.html)$/.test(file) && file !== 'icon-192.png')
    return undefined;
  const pictures = /^assets\/pictures-\w+\/(\w+)\.json$/.exec(file)?.[1];
  // The pictures' names in any other language need a connection.
  if (pictures) return INTERFACE_LANGUAGES.includes(pictures) ? 'tools' : undefined;
  const [, language, manifest] = OF_LANGUAGE.exec(file) ?? [];
  if (language ?? manifest) return language ?? manifest;
  // Practice reads the week's typed words in the importer's worker.
  return games.has(file) ||
    /^index\.html$|^assets\/(index|import-worker)-|\.(woff2|svg)$/.test(file)
    ? 'games'
    : 'tools';
}

/** Writes the service worker, with the list of this release's files in it. */
export function offlineCopy(): Plugin {
  return {
    name: 'offline-copy',
    apply: 'build',
    writeBundle: {
      // After every other file has its final content.
      order: 'post',
      sequential: true,
      async handler({ dir = '' }, bundle) {
        const games = gameFiles(bundle);
        const parts: Record<string, [path: string, hash: string][]> = { games: [], tools: [] };
        const files = readdirSync(dir, { recursive: true, encoding: 'utf8' }).map(normalizePath);
        for (const file of files.filter((each) => each.includes('.')).sort()) {
          const part = partOf(file, games);
          if (!part) continue;
          const hash = createHash('sha256')
            .update(readFileSync(join(dir, file)))
            .digest('hex')
            .slice(0, 8);
          (parts[part] ??= []).push([file, hash]);
        }
        const script = await buildScript('src/platform/offline/service-worker.ts', {
          define: { RELEASE: JSON.stringify(parts) },
        });
        writeFileSync(join(dir, 'sw.js'), script);
      },
    },
  };
}
