import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { readThemeFile } from '../../formats/theme-file.ts';
import { modelOf, type Model } from '../../rules/computer/model.ts';
import { rate } from '../../rules/computer/rating.ts';
import { countLevels, type Rated } from '../../rules/words/levels.ts';
import { packOf, summaryOf, type Card, type Pack } from '../../rules/words/theme.ts';

const ID = 'virtual:built-in-themes';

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
  const cards = packs.flatMap(({ theme, cards }) => (theme.language === language ? cards : []));
  return modelOf(
    cards.flatMap(({ word, hint }) => [word, hint]),
    language,
  );
}

function modelsOf(packs: readonly Pack[]): Map<string, Model> {
  const languages = new Set(packs.map(({ theme }) => theme.language));
  return new Map(Array.from(languages, (tag) => [tag, languageModel(packs, tag)]));
}

/** Every theme file under the folder. Throws if one is not fit to play. */
export function readBuiltInThemes(folder: string): RatedPack[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const themes = files.filter((file) => file.endsWith('.json')).sort();
  const packs = themes.map((file) => readPack(folder, file));
  const ids = packs.map(({ theme }) => theme.id);
  const twin = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twin) throw new Error(`Two theme files have the id "${twin}".`);
  const models = modelsOf(packs);
  return packs.map((pack) => ({ ...pack, cards: rate(pack, models.get(pack.theme.language)) }));
}

/**
 * Makes the index of the built-in themes, so that adding one is adding its file. The themes share
 * one hashed folder, since a hash for each would make the index a third heavier.
 */
export function themeIndex(folder: string): Plugin {
  return {
    name: 'theme-index',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const packs = readBuiltInThemes(folder);
      const summaries = packs.map((pack) => ({
        ...summaryOf(pack),
        counts: countLevels(pack.cards),
      }));
      const index = `export const summaries = ${JSON.stringify(summaries)};
        export const loadCards = load, loadModel = (language) => load(language + '.model');`;
      const files = Object.fromEntries<object>([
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
