import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { readThemeFile } from '../../formats/theme-file.ts';
import { packOf, summaryOf, type Pack } from '../../rules/words/theme.ts';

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

/** Every theme file under the folder. Throws if one is not fit to play. */
export function readBuiltInThemes(folder: string): Pack[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const themes = files.filter((file) => file.endsWith('.json')).sort();
  const packs = themes.map((file) => readPack(folder, file));
  const ids = packs.map(({ theme }) => theme.id);
  const twin = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twin) throw new Error(`Two theme files have the id "${twin}".`);
  return packs;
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
      const index = `export const summaries = ${JSON.stringify(packs.map(summaryOf))};`;
      const all = JSON.stringify(
        Object.fromEntries(packs.map(({ theme, cards }) => [theme.id, cards])),
      );
      if (this.environment.mode !== 'build') {
        return `${index} export const loadCards = async (id) => (${all})[id];`;
      }
      const place = `themes-${createHash('sha256').update(all).digest('hex').slice(0, 8)}`;
      for (const { theme, cards } of packs) {
        const source = `export default ${JSON.stringify(cards)}`;
        this.emitFile({ type: 'asset', fileName: `assets/${place}/${theme.id}.js`, source });
      }
      return `${index} export const loadCards = (id) =>
        import(/* @vite-ignore */ './${place}/' + id + '.js').then((file) => file.default);`;
    },
  };
}
