import { lacking } from '../../rules/records.ts';
import { editedAt } from '../../rules/words/editing.ts';
import {
  entriesOf,
  mergeInto,
  type Migration,
  type Stored,
  type StoredEntry,
} from './migration.ts';
import { isSpare, parseKey, type Save, seal, unseal } from './save.ts';
import { BEFORE_VERSION_4, THEME_SAVE } from './themes.ts';

// A tab of an older release cannot read what this one has saved, so it saves to a spare key.

/** The spares of one kind whose proper entry can be read here. */
function sparesOf<T>(save: Save<T>, saves: Stored): (StoredEntry<T> & { proper: T })[] {
  return entriesOf(save, new Map([...saves].filter(([key]) => isSpare(key)))).flatMap((spare) => {
    const proper = unseal(save, saves.get(parseKey(spare.key).base));
    return typeof proper === 'object' ? { ...spare, proper: proper.data } : [];
  });
}

/** A merge removes no word, and up to version 3 a theme says only when its latest removal was. */
function keepRemovals(saves: Map<string, unknown>): void {
  for (const { key, data: spare, proper } of sparesOf(THEME_SAVE, saves)) {
    const removal = spare.removed?.[BEFORE_VERSION_4] ?? 0;
    if (removal <= (proper.removed?.[BEFORE_VERSION_4] ?? 0)) continue;
    const ids = lacking(spare.words, proper.words)
      .filter(({ added, linked = 0 }) => !added && linked <= (spare.linked ?? 0))
      .map(({ id }) => id);
    saves.set(
      parseKey(key).base,
      seal(THEME_SAVE, editedAt(proper, [{ type: 'remove', ids }], removal)),
    );
  }
}

export const mergeSpares: Migration = (saves, { kinds }) => {
  keepRemovals(saves);
  for (const save of kinds)
    for (const { key, id, data } of sparesOf(save, saves)) {
      saves.delete(key);
      mergeInto(saves, save, id, data);
    }
};
