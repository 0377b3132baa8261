import type { Limit, Play } from '../round/round.ts';
import type { LetterCase } from '../round/view.ts';
import type { Content, Entry } from './entry.ts';
import type { Theme } from './theme.ts';

/** How a theme's sender wants the game to start. Whatever is left out is up to the player. */
export interface Presets {
  figure?: 'gallows' | 'balloons';
  limit?: Limit;
  letterCase?: LetterCase;
  sound?: boolean;
  play?: Play;
  /** Whether capitals count in writing. */
  capitals?: boolean;
}

/** What only a player's own theme has. */
export interface OwnDetails {
  /** A folder is only a name that themes share. Empty for none. */
  folder: string;
  pinned: boolean;
  presets: Presets;
}

export const DETAILS = [
  'name',
  'language',
  'hintLanguage',
  'articles',
  'scene',
  'folder',
  'pinned',
  'presets',
] as const;
export type Details = Pick<OwnTheme, (typeof DETAILS)[number]>;

export type NewTheme = Theme & Partial<OwnDetails>;

export type OwnEntry = Entry & { changed?: number };

export interface OwnTheme extends Theme, OwnDetails {
  /** When it was last edited, in milliseconds since 1970. */
  changed: number;
  /** A detail that was set after the theme was made has its own time. */
  detailsChanged: Partial<Record<keyof Details, number>>;
  /** So has a word that was edited on its own. */
  words: OwnEntry[];
}

/**
 * Edits rather than snapshots are saved, so that two tabs can work on one theme. Making an edit
 * twice is the same as making it once.
 */
export type Edit =
  | { type: 'details'; details: Partial<Details> }
  | { type: 'add'; at: number; entries: Entry[] }
  | { type: 'write'; id: string; field: keyof Content; text: string }
  | { type: 'rewrite'; entries: Entry[] }
  | { type: 'remove'; ids: string[] };

/** Those of `entries` whose ids are not among the `words`. */
export function lacking<T extends Entry>(words: readonly Entry[], entries: readonly T[]): T[] {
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
  const edited = edits.reduce(applyEdit, theme);
  const written = new Set(edits.flatMap(idsWrittenBy));
  const details = edits.flatMap((edit) =>
    edit.type === 'details' ? Object.keys(edit.details) : [],
  );
  return {
    ...edited,
    changed,
    detailsChanged: {
      ...theme.detailsChanged,
      ...Object.fromEntries(details.map((detail) => [detail, changed])),
    },
    words: edited.words.map((entry) => (written.has(entry.id) ? { ...entry, changed } : entry)),
  };
}

function idsWrittenBy(edit: Edit): string[] {
  if (edit.type === 'write') return [edit.id];
  return 'entries' in edit ? edit.entries.map(({ id }) => id) : [];
}
