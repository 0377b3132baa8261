import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { hashOf } from '../../rules/hash.ts';
import { packOf, type Pack } from '../../rules/words/theme.ts';

/**
 * The picture words of each language with those of each other as hints. The table has a row of
 * languages, one with what each calls such a theme, and then a row for each thing.
 */
export function pairsIn(folder: string): Pack[] {
  const [head = [], titles = [], ...things] = readFileSync(join(folder, 'things.tsv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  const columns = [...head.entries()].filter(([, tag]) => WORD_LANGUAGES.includes(tag));
  return columns.flatMap(([learnt, language]) =>
    columns
      .filter(([known]) => known !== learnt)
      .map(([known, hintLanguage]) =>
        packOf({
          id: `${language}-from-${hintLanguage}`,
          // A beginner can read only their own language.
          name: `${new Intl.DisplayNames(hintLanguage, { type: 'language' }).of(language)?.replace(/^./, (first) => first.toUpperCase())} · ${titles[known]}`,
          language,
          hintLanguage,
          icon: 'speech',
          scene: 'classroom',
          mix: false,
          articles: true,
          words: things.map(([picture = '', ...words]) => ({
            id: hashOf(picture).toString(36),
            word: words[learnt - 1] ?? '',
            hint: words[known - 1] ?? '',
            picture,
          })),
        }),
      ),
  );
}
