import { hashOf } from '../../rules/hash.ts';
import { folderId } from '../../rules/words/folders.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { withIds } from '../../rules/words/entry.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { packFor } from '../../stores/library/packs.ts';

/** A folder's words as one theme, each once. An assignment has one language, so it is the commonest. */
export function folderTheme(name: string, themes: readonly OwnTheme[]): Theme {
  const count = (language: string) => themes.filter((theme) => theme.language === language).length;
  const [language = ''] = themes.map((theme) => theme.language).sort((a, b) => count(b) - count(a));
  const used = themes.filter((theme) => theme.language === language);
  const cards = new Map(
    used.flatMap((theme) => packFor(theme).cards).map((card) => [card.word, card]),
  );
  const articles = used.some((theme) => theme.articles);
  return {
    id: folderId(name),
    name,
    language,
    icon: '',
    scene: used[0]?.scene,
    mix: true,
    articles,
    words: withIds([...cards.values()]),
  };
}

/** The theme with `count` of its words, drawn by the seed and left in their order. */
export function withSomeWords(theme: Theme, count: number, seed: string): Theme {
  const rank = ({ word }: { word: string }) => hashOf(`${word} ${seed} ${word}`);
  const drawn = new Set(theme.words.toSorted((a, b) => rank(a) - rank(b)).slice(0, count));
  return { ...theme, words: theme.words.filter((entry) => drawn.has(entry)) };
}
