import { byId } from '../../rules/records.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { NO_CONTENT, withIds } from '../../rules/words/entry.ts';
import { adoptIds } from '../../rules/words/identity.ts';
import { entriesOf, readEntry, type Migration } from './migration.ts';
import { type Save, seal, type WordIdOf } from './save.ts';
import { THEME_SAVE } from './themes.ts';
import { JOURNAL_SAVE, UNCOUNTED_SAVE } from './waiting.ts';

/** What the words of an old theme are called from now on, in the order of its words. */
function newIds({ words }: OwnTheme, known: OwnTheme | undefined): string[] {
  const spelt = withIds(words.map((entry) => ({ ...entry, id: entry.word || entry.id })));
  if (!known) return spelt.map(({ id }) => id);
  const former = new Map(known.formerIds);
  const byFormerId = words.map(({ id }) => former.get(id));
  const taken = new Set(byFormerId);
  // A copy that came by an old link has no ids but its spellings.
  const rest = adoptIds(
    spelt.filter((_, index) => byFormerId[index] === undefined),
    known.words.filter(({ id }) => !taken.has(id)),
  ).values();
  return byFormerId.map((id) => id ?? rest.next().value?.id ?? '');
}

/** Two devices that were migrated apart may have given one word two ids. The former id shows that. */
function agreedIds({ words, formerIds = [] }: OwnTheme, known: OwnTheme | undefined): string[] {
  const here = new Map(known?.formerIds);
  const agreed = new Map(formerIds.map(([former, id]) => [id, here.get(former)]));
  const own = byId(words);
  return words.map(({ id }) => {
    const other = agreed.get(id);
    return other === undefined || own.has(other) ? id : other;
  });
}

/**
 * Up to version 2 a word had a random id on its author's device, and its spelling for an id on any
 * device that kept it from a link. Now its id is its first spelling everywhere, which a link carries
 * for nothing.
 */
export const migrateWordIds: Migration = (saves, { kinds, device }) => {
  const renamed = new Map<string, Map<string, string>>();
  for (const { key, data: theme, version } of entriesOf(THEME_SAVE, saves)) {
    const old = version < 3;
    const known = readEntry(THEME_SAVE, theme.id, device);
    const ids = (old ? newIds : agreedIds)(theme, known);
    const words = withIds(theme.words.map((entry, at) => ({ ...entry, id: ids[at] }))).map(
      ({ id }, at) => ({ ...NO_CONTENT, ...theme.words[at], id }),
    );
    const changes = new Map(
      theme.words.flatMap(({ id }, at) => {
        const now = words[at]?.id ?? id;
        return now === id ? [] : [[id, now] as const];
      }),
    );
    if (!old && changes.size === 0) continue;
    const formerIds = old
      ? [...changes]
      : theme.formerIds?.map(([former, id]): [string, string] => [former, changes.get(id) ?? id]);
    saves.set(key, seal(THEME_SAVE, { ...theme, words, ...(formerIds?.length && { formerIds }) }));
    if (changes.size > 0) renamed.set(theme.id, changes);
  }
  if (renamed.size === 0) return;
  const wordIdOf: WordIdOf = ({ theme, wordId }) => renamed.get(theme)?.get(wordId) ?? wordId;
  const relinked: Save<unknown>[] = [...kinds, JOURNAL_SAVE, UNCOUNTED_SAVE];
  for (const save of relinked.filter((kind) => 'relink' in kind))
    for (const { key, id, data } of entriesOf(save, saves))
      saves.set(key, seal(save, save.relink?.(data, wordIdOf, id)));
};
