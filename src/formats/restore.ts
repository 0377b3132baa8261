import type { OwnTheme } from '../rules/words/editing.ts';
import { spellingOf } from '../rules/words/entry.ts';
import { inheritIds } from '../rules/words/identity.ts';
import { locate, parseKey, seal, unseal, type Save, type WordIdOf } from './saves/save.ts';
import { THEME_SAVE } from './saves/themes.ts';

export interface Merged {
  /** The entries to write. */
  changes: Map<string, string>;
  /** The ids of the backup's themes. */
  themes: string[];
  /** How many of the backup's entries could not be read. */
  unreadable: number;
}

/** By theme id: the id on this device, for each other name that a word is known by. */
type Aliases = Map<string, Map<string, string>>;

const lookUpIn =
  (aliases: Aliases): WordIdOf =>
  ({ theme, wordId }) =>
    aliases.get(theme)?.get(wordId) ?? wordId;

/** Rounds that were played from a link know their words by the spelling. */
function bySpelling({ words }: OwnTheme): [string, string][] {
  const ids = new Set(words.map(({ id }) => id));
  return words
    .map((entry): [string, string] => [spellingOf(entry), entry.id])
    .filter(([word]) => !ids.has(word));
}

/** Merges a backup's entries into those that are `stored`, each by the rule of its kind of save. */
export function mergeSaves(
  kinds: readonly Save<unknown>[],
  backup: readonly [string, string][],
  stored: ReadonlyMap<string, unknown>,
  now: number,
): Merged {
  const changes = new Map<string, string>();
  const get = (key: string) => changes.get(key) ?? stored.get(key);
  const saveOf = (key: string) => kinds.find((save) => save.key === parseKey(key).kind);
  const [myAliases, theirAliases]: [Aliases, Aliases] = [new Map(), new Map()];
  let unreadable = 0;

  function put<T>(save: Save<T>, key: string, data: T): void {
    const text = seal(save, data);
    if (text !== get(key)) changes.set(key, text);
  }

  function mergeOne<T>(
    save: Save<T>,
    storedKey: string,
    text: string,
  ): [theirs: T, merged: T] | undefined {
    const opened = unseal(save, text);
    if (typeof opened === 'string') return void (unreadable += 1);
    const { id, base } = parseKey(storedKey);
    const theirs = save.relink?.(opened.data, lookUpIn(theirAliases), id) ?? opened.data;
    const { key, data } = locate(save, base, get);
    const merged = data === undefined ? theirs : save.merge(data, theirs, now);
    put(save, key, merged);
    return [theirs, merged];
  }

  // Themes first, since they decide which ids their words have from now on.
  for (const [key, text] of backup.filter(([each]) => saveOf(each) === THEME_SAVE)) {
    const [theirs, merged] = mergeOne(THEME_SAVE, key, text) ?? [];
    if (!theirs || !merged) continue;
    const here = inheritIds(theirs.words, merged.words);
    const renamed = theirs.words.map(({ id }, index): [string, string] => [
      id,
      here[index]?.id ?? id,
    ]);
    const spelt = bySpelling(merged);
    myAliases.set(merged.id, new Map(spelt));
    theirAliases.set(merged.id, new Map([...spelt, ...renamed]));
  }

  for (const [key, text] of myAliases.size > 0 ? stored : []) {
    const save = saveOf(key);
    const opened = save?.relink && unseal(save, text);
    if (save?.relink && typeof opened === 'object')
      put(save, key, save.relink(opened.data, lookUpIn(myAliases), parseKey(key).id));
  }

  for (const [key, text] of backup) {
    const save = saveOf(key);
    if (!save) unreadable += 1;
    else if (save !== THEME_SAVE) mergeOne(save, key, text);
  }
  return { changes, themes: [...myAliases.keys()], unreadable };
}
