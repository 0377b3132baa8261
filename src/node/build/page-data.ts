import { runnerImport, type Plugin } from 'vite';
import { builtInLanguage, INTERFACE_LANGUAGES, WORD_LANGUAGES } from '../../languages/index.ts';
import type { Messages } from '../../languages/messages.ts';
import { LATIN } from '../../rules/words/letters.ts';
import { readBuiltInThemes, type RatedPack } from './themes.ts';

const ID = 'virtual:page';

/** Enough that a class does not all begin on one word. Every visitor downloads every language's. */
const OPENING_WORDS = 8;

/** The files of a built app: the entry as an address from the page, and the rest within `assets/`. */
export interface AppFiles {
  entry: string;
  files: string[];
  /** The folder of the built-in themes. */
  themes?: string;
  /** Those of an interface language. */
  textFiles: (language: string) => string[];
}

const UNBUILT: AppFiles = { entry: '/src/main.tsx', files: [], textFiles: () => [] };

/** Runs a source file, for what the build cannot import because it leads on to screens. */
async function run<Module>(file: string): Promise<Module> {
  return (await runnerImport<Module>(file, { configFile: false, logLevel: 'error' })).module;
}

/** By interface language, what the page has to say by itself. */
export async function pageMessages(): Promise<[string, Messages['start']][]> {
  return Promise.all(
    INTERFACE_LANGUAGES.map(async (tag): Promise<[string, Messages['start']]> => [
      tag,
      (await run<Pick<Messages, 'start'>>(`./src/languages/${tag}/text/start.ts`)).start,
    ]),
  );
}

function openerIn(packs: RatedPack[], language: string): object {
  const pack = packs.find(({ theme }) => theme.id === builtInLanguage(language).opener);
  if (!pack) throw new Error(`The opener of "${language}" is no built-in theme.`);

  // The keys are those of "all themes", which is what a newcomer plays.
  const mix = packs.filter(({ theme }) => theme.language === language && theme.mix);
  const keys = [...new Set(mix.flatMap((each) => each.keys))];
  const words = pack.cards
    .filter(({ level, id, word }) => level !== 'hard' && !/\s/.test(id + word))
    .slice(0, OPENING_WORDS);
  return [
    pack.theme.id,
    pack.theme.name,
    keys.filter((key) => !LATIN.includes(key)).join(''),
    words.map(({ id, word }) => `${id} ${word}`),
  ];
}

export function pageData(themes: string, app = UNBUILT): Plugin {
  return {
    name: 'page-data',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const packs = readBuiltInThemes(themes);
      const { MODES } = await run<{ MODES: { skin?: string; routes: { path: string }[] }[] }>(
        './src/modes/index.ts',
      );
      const data = {
        openers: Object.fromEntries(WORD_LANGUAGES.map((tag) => [tag, openerIn(packs, tag)])),
        forcedSkins: Object.fromEntries(
          MODES.flatMap(({ routes, skin }) => routes.map(({ path }) => [path, skin])),
        ),
        messages: Object.fromEntries(
          (await pageMessages()).map(([tag, { notLoaded, reload }]) => [
            tag,
            [notLoaded, reload, ...app.textFiles(tag)],
          ]),
        ),
        app: { entry: app.entry, files: app.files, themes: app.themes },
      };
      return Object.entries(data)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
