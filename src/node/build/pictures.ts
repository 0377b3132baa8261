import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { pictureName, type NamedPicture } from '../../rules/words/picture-names.ts';
import type { Pack } from '../../rules/words/theme.ts';
import { readBuiltInThemes } from './themes.ts';
import { virtualModule } from './virtual.ts';

/** Those of Emojibase's whose words can be played. */
const LANGUAGES = 'bn da de en es et fi fr hi hu it ja lt ms nb nl pl pt ru sv th uk vi'.split(' ');

/** The last Emoji version that Windows 10 got. It draws a country's flag as two letters. */
const NEWEST = 12;
const [SKIN_TONES, FLAGS] = [2, 9];

/** Animals, food, places, activities and things come before faces, people and signs. */
const GROUPS = [3, 4, 5, 6, 7, 0, 1, 8, FLAGS];

interface Emoji {
  emoji: string;
  label: string;
  tags?: string[];
  group?: number;
  order?: number;
  version: number;
}

/** Emojibase has a variation selector even where none is needed. */
const qualified = (emoji: string): string =>
  emoji.replace(/^(\p{Emoji_Presentation})\ufe0f/u, '$1');

/** The emoji that every supported system draws. The built-in words of the `packs` are names too. */
export function namedPictures(language: string, packs: readonly Pack[] = []): NamedPicture[] {
  const file = `node_modules/emojibase-data/${language === 'en' ? 'en-gb' : language}/data.json`;
  const all: Emoji[] = JSON.parse(readFileSync(file, 'utf8'));
  const builtIn = new Map(
    packs
      .flatMap(({ theme, cards }) => (theme.language === language ? cards : []))
      .flatMap(({ word, picture }) => (picture ? [[pictureName(word, language), picture]] : [])),
  );
  return all
    .filter(
      ({ version, group = SKIN_TONES, emoji }) =>
        version <= NEWEST && group !== SKIN_TONES && !/[\p{RI}\u{e007f}]/u.test(emoji),
    )
    .sort(
      (a, b) =>
        GROUPS.indexOf(a.group ?? 0) - GROUPS.indexOf(b.group ?? 0) ||
        (a.order ?? 0) - (b.order ?? 0),
    )
    .map(({ emoji, label, tags = [] }) => {
      const picture = qualified(emoji);
      const name = label.toLocaleLowerCase(language);
      const words = [...builtIn].flatMap(([word, its]) =>
        its === picture && word !== name ? word : [],
      );

      return [picture, [label, ...words], tags.filter((tag) => tag !== name)];
    });
}

/** A file of names for each language, fetched when a word of that language needs a picture. */
export function pictureNames(themes: string): Plugin {
  return virtualModule('pictures', (build) => {
    const packs = readBuiltInThemes(themes);
    const files = LANGUAGES.map((tag) => [tag, JSON.stringify(namedPictures(tag, packs))] as const);
    const head = `export const languages = ${JSON.stringify(LANGUAGES)};`;
    if (build.environment.mode !== 'build')
      return `${head} const files = ${JSON.stringify(Object.fromEntries(files))};
          export const loadNames = async (language) => JSON.parse(files[language]);`;
    const place = `assets/pictures-${createHash('sha256').update(files.join()).digest('hex').slice(0, 8)}`;
    for (const [tag, source] of files)
      build.emitFile({ type: 'asset', fileName: `${place}/${tag}.json`, source });
    return `${head} export const loadNames = (language) =>
        fetch('${place}/' + language + '.json').then((response) => response.json());`;
  });
}
