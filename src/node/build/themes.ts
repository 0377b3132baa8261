import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { readThemeFile } from '../../formats/theme-file.ts';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { modelOf, type Model } from '../../rules/computer/model.ts';
import { rate } from '../../rules/computer/rating.ts';
import { perKey } from '../../rules/per-key.ts';
import type { Rated } from '../../rules/words/difficulty.ts';
import { entryOf } from '../../rules/words/entry.ts';
import { type Card, type Pack, packOf, summaryOf } from '../../rules/words/theme.ts';
import { traitsOf, writeTraits } from '../../rules/words/traits.ts';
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

/** Every theme file under a folder, and the pairs of languages. Throws if one is not fit to play. Rating takes seconds, so it is done once. */
export const readBuiltInThemes = perKey(readAll);

/** Each topic's name and size, in the order of the words. Throws unless a topic's words stand together. */
function topicsIn({ theme, cards }: Pack): [string, number][] {
  const sizes = new Map<string, number>();
  for (const [at, { topic }] of cards.entries()) {
    if (!topic) continue;
    if (sizes.has(topic) && cards[at - 1]?.topic !== topic)
      throw new Error(`The words of "${topic}" in ${theme.id} have to stand together.`);
    sizes.set(topic, (sizes.get(topic) ?? 0) + 1);
  }
  return [...sizes];
}

interface ThemeFiles {
  /** By name, what each holds. A name ends in a hash of that. */
  contents: Map<string, unknown>;
  /** By language, the file that lists its themes and names all the others. */
  indexes: Record<string, string>;
  /** By theme id, the file with its words. */
  wordFiles: Map<string, string>;
}

export function themeFiles(folder: string): ThemeFiles {
  const files: ThemeFiles = { contents: new Map(), indexes: {}, wordFiles: new Map() };
  function add(start: string, content: unknown): string {
    const name = `${start}-${createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 8)}.js`;
    files.contents.set(name, content);
    return name;
  }
  const all = readBuiltInThemes(folder);
  for (const language of WORD_LANGUAGES) {
    const packs = all.filter(({ theme }) => theme.language === language);
    // A file for each theme, and one for the picture words, which differ only in their hints.
    const groups = [
      ...packs.filter(({ theme }) => !theme.hintLanguage).map((pack) => [pack]),
      packs.filter(({ theme }) => theme.hintLanguage),
    ];
    for (const group of groups) {
      const file = add(
        `words-${language}`,
        Object.fromEntries(group.map(({ theme, cards }) => [theme.id, cards.map(entryOf)])),
      );
      for (const { theme } of group) files.wordFiles.set(theme.id, file);
    }
    files.indexes[language] = add(`index-${language}`, {
      themes: packs.map((pack) => ({
        ...summaryOf(pack),
        // Here and not with the words, since one changed hint moves a few pars in every theme.
        traits: writeTraits(pack.cards.map((card) => traitsOf(card, language))),
        topics: topicsIn(pack),
        file: files.wordFiles.get(pack.theme.id),
      })),
      model: add(`model-${language}`, languageModel(all, language)),
    });
  }
  return files;
}

/**
 * Makes an index of the built-in themes for each language, so that adding one is adding its file. Only
 * the page names the indexes, so that a corrected hint changes none of the app's own scripts.
 */
export function themeIndex(folder: string): Plugin {
  return {
    name: 'theme-index',
    resolveId: (id) => (id === ID || id === IDS ? `\0${id}` : null),
    load(id) {
      if (id === `\0${IDS}`)
        return `export default ${JSON.stringify(readBuiltInThemes(folder).map(({ theme }) => theme.id))};`;
      if (id !== `\0${ID}`) return null;
      const { contents, indexes } = themeFiles(folder);
      const loaders = `export const loadIndex = async (language) => (await load(indexes()[language])).themes,
        loadCards = async (id, file) => (await load(file))[id],
        loadModel = async (language) => load((await load(indexes()[language])).model);`;
      if (this.environment.mode !== 'build') {
        const all = JSON.stringify(JSON.stringify(Object.fromEntries(contents)));
        return `const files = JSON.parse(${all}), load = async (name) => files[name], indexes = () => (${JSON.stringify(indexes)}); ${loaders}`;
      }
      for (const [name, data] of contents)
        this.emitFile({
          type: 'asset',
          fileName: `assets/${name}`,
          source: `export default ${JSON.stringify(data)}`,
        });
      return `const load = (name) => import(/* @vite-ignore */ './' + name).then((file) => file.default),
        indexes = () => globalThis.themeIndexes; ${loaders}`;
    },
  };
}
