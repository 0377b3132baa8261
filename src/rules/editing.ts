import type { Entry, Theme } from './theme.ts';

export interface OwnTheme extends Theme {
  /** When it was last edited, in milliseconds since 1970. */
  changed: number;
  /** A word that was edited on its own has its own time. */
  words: (Entry & { changed?: number })[];
}

/**
 * Edits rather than snapshots are saved, so that two tabs can work on one theme. Making an edit
 * twice is the same as making it once.
 */
export type Edit =
  | { type: 'details'; details: Partial<Pick<Theme, 'name' | 'language' | 'articles'>> }
  | { type: 'add'; at: number; entries: Entry[] }
  | { type: 'write'; id: string; field: 'word' | 'hint'; text: string }
  | { type: 'rewrite'; entries: Entry[] }
  | { type: 'remove'; ids: string[] };

function lacking(words: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const rest = new Map(entries.map((entry) => [entry.id, entry]));
  for (const { id } of words) rest.delete(id);
  return [...rest.values()];
}

export function applyEdit<T extends Theme>(theme: T, edit: Edit): T {
  const { words } = theme;
  switch (edit.type) {
    case 'details':
      return { ...theme, ...edit.details };
    case 'add':
      return {
        ...theme,
        words: words.slice(0, edit.at).concat(lacking(words, edit.entries), words.slice(edit.at)),
      };
    case 'write': {
      const write = (entry: Entry) =>
        entry.id === edit.id ? { ...entry, [edit.field]: edit.text } : entry;
      return { ...theme, words: words.map(write) };
    }
    case 'rewrite': {
      const byId = new Map(edit.entries.map((entry) => [entry.id, entry]));
      return { ...theme, words: words.map((entry) => byId.get(entry.id) ?? entry) };
    }
    case 'remove': {
      const gone = new Set(edit.ids);
      return { ...theme, words: words.filter(({ id }) => !gone.has(id)) };
    }
  }
}

/** Applies edits at a given time. */
export function editedAt(theme: OwnTheme, edits: readonly Edit[], changed: number): OwnTheme {
  const before = new Set(theme.words);
  const edited = edits.reduce(applyEdit, theme);
  return {
    ...edited,
    changed,
    words: edited.words.map((entry) => (before.has(entry) ? entry : { ...entry, changed })),
  };
}

/** Two states of one theme: every word of both, each as it was last edited. */
export function mergeThemes(mine: OwnTheme, theirs: OwnTheme): OwnTheme {
  const [later, earlier] = theirs.changed > mine.changed ? [theirs, mine] : [mine, theirs];
  const others = new Map(earlier.words.map((entry) => [entry.id, entry]));
  const words = later.words.map((entry) => {
    const other = others.get(entry.id);
    return other && (other.changed ?? 0) > (entry.changed ?? 0) ? other : entry;
  });
  return { ...later, words: words.concat(lacking(words, earlier.words)) };
}

/** Gives a new list the ids of an old one, by spelling or else by hint, so that progress carries over. */
export function inheritIds(words: readonly Entry[], old: readonly Entry[]): Entry[] {
  const spelt = new Set(words.map(({ word }) => word));
  const byWord = new Map(old.map(({ word, id }) => [word, id]));
  const byHint = new Map(
    old.filter(({ word, hint }) => hint && !spelt.has(word)).map(({ hint, id }) => [hint, id]),
  );
  return words.map((entry) => ({
    ...entry,
    id: byWord.get(entry.word) ?? byHint.get(entry.hint) ?? entry.id,
  }));
}
