import { folderId } from '../../rules/words/folders.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { withIds } from '../../rules/words/entry.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { packFor } from './packs.ts';

/** A folder's words as one theme, each once. A theme has one language, so it is the commonest. */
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
    hintLanguage: used[0]?.hintLanguage,
    icon: '',
    scene: used[0]?.scene,
    mix: true,
    articles,
    words: withIds([...cards.values()]),
  };
}
