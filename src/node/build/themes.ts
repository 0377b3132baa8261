import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { readThemeFile } from '../../formats/theme-file.ts';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { modelOf, type Model } from '../../rules/computer/model.ts';
import { rate } from '../../rules/computer/rating.ts';
import { countLevels, type Rated } from '../../rules/words/levels.ts';
import { packOf, summaryOf, type Card, type Pack } from '../../rules/words/theme.ts';
import { pairsIn } from './pairs.ts';

const ID = 'virtual:built-in-themes';
const IDS = 'virtual:built-in-ids';

function readPack(folder: string, file: string): Pack {
  const name = normalizePath(file).replace('.json', '').replace('/', '-');
  try {
    const pack = packOf(readThemeFile(JSON.parse(readFileSync(join(folder, file), 'utf8')), name));
    const [id, refusal] = [...pack.refused][0] ?? [];
    if (refusal) throw new Error(`The word with the id "${id}" cannot be played: ${refusal}.`);
    if (pack.cards.length === 0) throw new Error('It has no words.');
    if (!/^[a-z\d-]+$/.test(pack.theme.id)) throw new Error('Its id may have a-z, 0-9 and "-".');
    return pack;
  } catch (error) {
    throw new Error(`Theme ${file}: ${String(error)}`, { cause: error });
  }
}

export interface RatedPack extends Pack {
  cards: Rated<Card>[];
}

/** What the computer player knows of a language: the words and hints of all its themes. */
export function languageModel(packs: readonly Pack[], language: string): Model {
  const cards = packs.flatMap(({ theme, cards }) =>
    theme.language === language && !theme.hintLanguage ? cards : [],
  );
  return modelOf(
    cards.flatMap(({ word, hint }) => [word, hint]),
    language,
  );
}

function modelsOf(packs: readonly Pack[]): Map<string, Model> {
  const languages = new Set(packs.map(({ theme }) => theme.language));
  return new Map(Array.from(languages, (tag) => [tag, languageModel(packs, tag)]));
}

function readAll(folder: string): RatedPack[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const themes = files.filter((file) => file.endsWith('.json')).sort();
  const packs = [...themes.map((file) => readPack(folder, file)), ...pairsIn(folder)];
  const ids = packs.map(({ theme }) => theme.id);
  const twin = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twin) throw new Error(`Two theme files have the id "${twin}".`);
  const models = modelsOf(packs);
  // A language's picture words are the same under every hint, so they are played once.
  const ratings = new Map<string, Rated<Card>[]>();
  return packs.map((pack) => {
    const words = pack.cards.map(({ word }) => word).join();
    const rated = ratings.get(words) ?? rate(pack, models.get(pack.theme.language));
    ratings.set(words, rated);
    return { ...pack, cards: rated.map((card, at) => ({ ...card, ...pack.cards[at] })) };
  });
}

// Rating takes seconds, and several steps of a build ask.
const known = new Map<string, RatedPack[]>();

/** Every theme file under the folder, and the pairs of languages. Throws if one is not fit to play. */
export function readBuiltInThemes(folder: string): RatedPack[] {
  const packs = known.get(folder) ?? readAll(folder);
  known.set(folder, packs);
  return packs;
}

function indexOf(packs: readonly RatedPack[], language: string): object[] {
  return packs
    .filter(({ theme }) => theme.language === language)
    .map((pack) => ({ ...summaryOf(pack), counts: countLevels(pack.cards) }));
}

/**
 * Makes an index of the built-in themes for each language, so that adding one is adding its file.
 * They all share one hashed folder, so that nothing has to list their names.
 */
export function themeIndex(folder: string): Plugin {
  return {
    name: 'theme-index',
    resolveId: (id) => (id === ID || id === IDS ? `\0${id}` : null),
    load(id) {
      if (id === `\0${IDS}`)
        return `export default ${JSON.stringify(readBuiltInThemes(folder).map(({ theme }) => theme.id))};`;
      if (id !== `\0${ID}`) return null;
      const packs = readBuiltInThemes(folder);
      const index = `export const loadCards = load, loadIndex = load,
        loadModel = (language) => load(language + '.model');`;
      const files = Object.fromEntries<object>([
        ...WORD_LANGUAGES.map((tag) => [tag, indexOf(packs, tag)] as const),
        ...packs.map(({ theme, cards }) => [theme.id, cards] as const),
        ...Array.from(modelsOf(packs), ([tag, model]) => [`${tag}.model`, model] as const),
      ]);
      const all = JSON.stringify(files);
      if (this.environment.mode !== 'build') {
        return `const files = JSON.parse(${JSON.stringify(all)}), load = async (name) => files[name]; ${index}`;
      }
      const place = `themes-${createHash('sha256').update(all).digest('hex').slice(0, 8)}`;
      for (const [name, data] of Object.entries(files)) {
        const source = `export default ${JSON.stringify(data)}`;
        this.emitFile({ type: 'asset', fileName: `assets/${place}/${name}.js`, source });
      }
      return `const load = (name) =>
        import(/* @vite-ignore */ './${place}/' + name + '.js').then((file) => file.default); ${index}`;
    },
  };
}
