import { runnerImport, type Plugin } from 'vite';
import { builtInLanguage, INTERFACE_LANGUAGES, WORD_LANGUAGES } from '../../languages/index.ts';
import type { Messages } from '../../languages/messages.ts';
import { suitsRun } from '../../rules/words/climb.ts';
import { entryOf } from '../../rules/words/entry.ts';
import { traitsOf } from '../../rules/words/traits.ts';
import { readBuiltInThemes, themeFiles, type RatedPack } from './themes.ts';
import { virtualModule } from './virtual.ts';

/** Enough that a class does not all begin on one word. Every visitor downloads every language's. */
const OPENING_WORDS = 6;

/** The files of a built app: the entry as an address from the page, and the rest within `assets/`. */
export interface AppFiles {
  entry: string;
  files: string[];
  themeFiles?: Pick<ReturnType<typeof themeFiles>, 'indexes'>;
  /** Those of an interface language. */
  textFiles: (language: string) => string[];
}

const UNBUILT: AppFiles = { entry: '/src/app/main.tsx', files: [], textFiles: () => [] };

const WITHOUT_STYLES: Plugin = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0styles' : null),
  load: (id) => (id === '\0styles' ? '' : null),
};

/** Runs a file from source, since the build's own code is bundled without the app. */
const fromSource = async <T>(file: string): Promise<T> =>
  (await runnerImport<T>(file, { configFile: false, logLevel: 'error', plugins: [WITHOUT_STYLES] }))
    .module;

export function allMessages(): Promise<[string, Messages][]> {
  return Promise.all(
    INTERFACE_LANGUAGES.map(async (tag): Promise<[string, Messages]> => [
      tag,
      await fromSource(`./src/languages/${tag}/text/index.ts`),
    ]),
  );
}

function openerIn(packs: RatedPack[], language: string): object {
  const pack = packs.find(({ theme }) => theme.id === builtInLanguage(language).opener);
  if (!pack) throw new Error(`The opener of "${language}" is no built-in theme.`);

  // The keys are those of "all themes", which is what a newcomer plays.
  const mix = packs.filter(({ theme }) => theme.language === language && theme.mix);
  const keys = [...new Set(mix.flatMap((each) => each.keys))];
  const cards = pack.cards
    .filter((card) => suitsRun(traitsOf(card, language), 0))
    .sort((a, b) => a.par - b.par)
    .slice(0, OPENING_WORDS)
    .map(entryOf);
  return { id: pack.theme.id, name: pack.theme.name, keys, cards };
}

async function pictureFor(packs: RatedPack[]): Promise<unknown> {
  const openers = packs.filter(({ theme }) => theme.id === builtInLanguage(theme.language).opener);
  const [scene, other] = new Set(openers.map(({ theme }) => theme.scene));
  if (other) throw new Error('All openers need the same scene, since the page has only one.');
  const { pagePicture } = await fromSource<{ pagePicture: (scene: unknown) => unknown }>(
    './src/app/page/picture.tsx',
  );
  return pagePicture(scene);
}

export function pageData(themes: string, app = UNBUILT): Plugin {
  return virtualModule('page', async () => {
    const packs = readBuiltInThemes(themes);

    const data = {
      picture: await pictureFor(packs),
      openers: Object.fromEntries(WORD_LANGUAGES.map((tag) => [tag, openerIn(packs, tag)])),
      messages: Object.fromEntries(
        (await allMessages()).map(([tag, { start, play }]) => {
          const { won, flawless, closeCall, lost, help } = play;
          const { notLoaded, reload } = start;
          return [
            tag,
            {
              notLoaded,
              reload,
              hint: help.hint,
              won,
              flawless,
              closeCall,
              lost: lost.letter,
              files: app.textFiles(tag),
            },
          ];
        }),
      ),
      app: { entry: app.entry, files: app.files, indexes: app.themeFiles?.indexes ?? {} },
    };
    return Object.entries(data)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
      .join('\n');
  });
}
