import type { Entry } from '../../rules/words/entry.ts';
import { ownThemeById } from './own-theme-state.ts';
import { editTheme } from './own-themes.ts';

/** Gives entries new hints. Returns the way back, which spares whatever has been typed since. */
export function replaceHints(theme: string, entries: Entry[], hints: string[]): () => void {
  const changes = new Map(
    entries.map(({ id, hint }, index) => [id, { before: hint, after: hints[index] ?? '' }]),
  );

  function turn(from: 'before' | 'after', to: 'before' | 'after'): void {
    const words = ownThemeById(theme)?.words ?? [];
    const turned = words.flatMap((entry) => {
      const change = changes.get(entry.id);
      return change?.[from] === entry.hint ? [{ ...entry, hint: change[to] }] : [];
    });
    editTheme(theme, { type: 'rewrite', entries: turned });
  }

  turn('before', 'after');
  return () => turn('after', 'before');
}
