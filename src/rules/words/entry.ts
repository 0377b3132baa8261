/** All that a theme says about a word. It is passed as a whole from the editor to the round. */
export interface Content {
  word: string;
  /** Empty where there is none. */
  hint: string;
  /** One emoji. Optional, since most words have none and empty fields would make a long list larger. */
  picture?: string;
  /** Shows the word in use. It holds the word itself, or underscores in its place. */
  sentence?: string;
  /** These two name a file: in a saved theme by its id, and in a theme's zip by its path. */
  photo?: string;
  recording?: string;
}

/** Who knows a word: a child of seven, one of eleven, an adult, or a lover of words. */
export const LEVELS = ['young', 'junior', 'adult', 'rare'] as const;
export type Level = (typeof LEVELS)[number];

/** How a theme file sorts a word. Neither is part of a round or a link. */
export interface Sorting {
  /** The name of a set of words within the theme. */
  topic?: string;
  level?: Level;
}

export const sortingOf = ({ topic, level }: Sorting): Sorting => ({
  ...(topic && { topic }),
  ...(level && { level }),
});

export const isForChildren = ({ level = 'junior' }: Sorting): boolean =>
  level === 'young' || level === 'junior';

export interface Entry extends Content, Sorting {
  /** Unique in its theme, and kept when the spelling is corrected. */
  id: string;
}

/** Points to an entry by id, so that the reference survives a spelling correction. */
export interface WordRef {
  theme: string;
  wordId: string;
}

/** The order of the fields is that of the cells in a link or a CSV, so a new one goes last. */
export const TEXT_FIELDS = ['word', 'hint', 'picture', 'sentence'] as const;
export const MEDIA_FIELDS = ['photo', 'recording'] as const;
export const FIELDS = [...TEXT_FIELDS, ...MEDIA_FIELDS] satisfies (keyof Content)[];

export const NO_CONTENT: Content = { word: '', hint: '' };

export function cellsOf(content: Content): string[] {
  return TEXT_FIELDS.map((field) => content[field] ?? '');
}

export function contentFrom(cells: readonly string[]): Content {
  const content = { ...NO_CONTENT };
  for (const [index, field] of TEXT_FIELDS.entries())
    if (cells[index]) content[field] = cells[index];
  return content;
}

/** Copies only the content fields, for example from an entry or a puzzle. */
export function contentOf(content: Content): Content {
  const alone = { ...NO_CONTENT };
  for (const field of FIELDS) if (content[field]) alone[field] = content[field];
  return alone;
}

/** Copies only the id and the content fields, for example from a rated card. */
export const entryOf = (entry: Entry): Entry => ({ id: entry.id, ...contentOf(entry) });

export function sameContent(a: Content, b: Content): boolean {
  return FIELDS.every((field) => (a[field] ?? '') === (b[field] ?? ''));
}

/**
 * Every field, including the empty ones, so that spreading the result overwrites all of another
 * word's content.
 */
export const fieldsOf = ({
  word,
  hint,
  picture,
  sentence,
  photo,
  recording,
}: Content): Content => ({ word, hint, picture, sentence, photo, recording });

/** A picture or photo counts as a hint. */
export const hasHint = ({ hint, picture, photo }: Content): boolean =>
  Boolean(hint || picture || photo);

/** Whether a word has a hint, picture, photo or sentence. */
export const hasClue = (content: Content): boolean => hasHint(content) || Boolean(content.sentence);

export const spellingOf = ({ word }: Content): string => word.normalize('NFC').trim();

export const sameRef = (a: WordRef, b: WordRef): boolean =>
  a.theme === b.theme && a.wordId === b.wordId;

/**
 * A word without an id gets its spelling as its id, so the same file always gives the same ids. The
 * ids of the `taken` words are not reused.
 */
export function withIds(
  words: readonly (Content & Partial<Entry>)[],
  taken: readonly Entry[] = [],
): Entry[] {
  const uses = new Map(taken.map(({ id }) => [id, 0]));
  return words.map((entry) => {
    const wanted = entry.id ?? entry.word;
    let id = wanted;
    let count = uses.get(wanted) ?? 0;
    while (uses.has(id)) id = `${wanted}#${++count}`;
    uses.set(id, 0).set(wanted, count);
    return { id, ...contentOf(entry), ...sortingOf(entry) };
  });
}
