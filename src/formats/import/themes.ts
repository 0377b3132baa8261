import type { NewTheme } from '../../rules/words/editing.ts';
import { withIds } from '../../rules/words/entry.ts';
import { articleOf } from '../../rules/words/letters.ts';
import { MAX_HINT, review, type Theme } from '../../rules/words/theme.ts';
import type { ReadWord } from './rows.ts';
import { shareOf } from './source.ts';

/** A word that comes again adds its meaning to the first one's hint. Returns the words that are left. */
function mergeMeanings(words: ReadWord[]): ReadWord[] {
  const firsts = new Map<string, ReadWord>();
  const hints = new Map<ReadWord, string>();
  for (const read of words) {
    const first = firsts.get(read.word);
    if (!first) {
      firsts.set(read.word, read);
      continue;
    }
    if (read.picture) first.picture ??= read.picture;
    if (read.sentence) first.sentence ??= read.sentence;
    const hint = hints.get(first) ?? first.hint;
    const merged = hint ? `${hint}; ${read.hint}` : read.hint;
    if (read.hint === '' || `; ${hint}; `.includes(`; ${read.hint}; `))
      Object.assign(read, { taken: false, remark: 'repeat' });
    else if (merged.length > MAX_HINT)
      Object.assign(read, { taken: false, remark: 'hint-too-long' });
    else {
      hints.set(first, merged);
      read.remark = 'merged';
    }
  }
  for (const [first, hint] of hints) first.hint = hint;
  return [...firsts.values()];
}

export type ThemeHead = Pick<Theme, 'name' | 'language'> & Partial<Omit<NewTheme, 'words'>>;

/**
 * Makes one theme, and marks the words that the game would not play. With `verbatim` those stay in
 * it, since a file of the game's own comes back exactly as it was.
 */
export function makeTheme(head: ThemeHead, all: ReadWord[], verbatim: boolean): NewTheme {
  const { id = '', name, language, hintLanguage, icon = '', scene, mix = true, presets } = head;
  const taken = all.filter((read) => read.taken);
  const words = verbatim ? taken : mergeMeanings(taken);
  const articles =
    head.articles ??
    shareOf(words.slice(0, 500), ({ word }) => articleOf(word, language) !== '') >= 0.2;
  const entries = withIds(words);
  const theme = {
    id,
    name,
    language,
    hintLanguage,
    icon,
    scene,
    mix,
    articles,
    ...(presets && { presets }),
    words: entries,
  };
  const { refused } = review(theme);
  if (refused.size === 0) return theme;
  for (const [index, read] of words.entries()) {
    const remark = refused.get(entries[index]?.id ?? '');
    if (remark) Object.assign(read, { remark, taken: verbatim });
  }
  const lost = new Map(words.filter((read) => !read.taken).map((read) => [read.word, read.remark]));
  for (const read of taken)
    if (lost.has(read.word)) Object.assign(read, { taken: false, remark: lost.get(read.word) });
  return { ...theme, words: entries.filter((_, index) => words[index]?.taken) };
}
