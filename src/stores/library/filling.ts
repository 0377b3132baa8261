import type { Content, Entry } from '../../rules/words/entry.ts';
import type { Undo } from '../undo.ts';
import { editTheme, ownThemeById } from './own-themes.ts';

/** Gives entries new texts in one field. The undo keeps whatever has been typed since. */
export async function fillField(
  theme: string,
  field: keyof Content,
  entries: Entry[],
  texts: string[],
): Promise<Undo | undefined> {
  const changes = new Map(
    entries.map((entry, index) => [entry.id, { before: entry[field], after: texts[index] ?? '' }]),
  );

  function rewrite(from: 'before' | 'after', to: 'before' | 'after'): Promise<boolean> {
    const rewritten = (ownThemeById(theme)?.words ?? []).flatMap((entry) => {
      const change = changes.get(entry.id);
      return change && change[from] === entry[field] ? [{ ...entry, [field]: change[to] }] : [];
    });
    return editTheme(theme, { type: 'rewrite', entries: rewritten });
  }

  return (await rewrite('before', 'after')) ? () => rewrite('after', 'before') : undefined;
}
