import { hashOf } from '../hash.ts';
import {
  byId,
  lacking,
  lastEdit,
  timeAfter,
  withEdits,
  type Edited,
  type EditTimes,
} from '../records.ts';
import type { Limit, Play } from '../round/round.ts';
import type { LetterCase } from '../round/view.ts';
import {
  type Content,
  contentOf,
  type Entry,
  FIELDS,
  fieldsOf,
  NO_CONTENT,
  sameContent,
  withIds,
} from './entry.ts';
import type { Layout } from './keyboard.ts';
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
  /** The sender's keyboard, for a player who has not chosen one. A saved theme has none. */
  layout?: Layout;
  /** A figure in the place of the scarecrow. */
  drawing?: string;
}

/** What only a player's own theme has. */
export interface OwnDetails {
  /** A folder is only a name that themes share. Empty for none. */
  folder: string;
  pinned: boolean;
  presets: Presets;
}

/** The details that travel in a link. Their order is part of the link's format. */
export const SHARED_DETAILS = [
  'name',
  'language',
  'hintLanguage',
  'articles',
  'scene',
  'presets',
] as const;
export const DETAILS = [...SHARED_DETAILS, 'icon', 'folder', 'pinned'] as const;
export type Details = Pick<OwnTheme, (typeof DETAILS)[number]>;

export interface OwnEntry extends Entry, Edited {
  /** The time of the latest link that contained this word. A later link can remove the word. */
  linked?: number;
  /** When it was added in the editor. */
  added?: number;
}

export interface OwnTheme extends Theme, OwnDetails {
  /** When anything in it was last edited, in milliseconds since 1970. */
  changed: number;
  /** When each detail was last edited. */
  edited: EditTimes;
  /** When each word was removed, under a hash of its id, so that the word itself is gone. */
  removed?: EditTimes;
  /** The time of the latest link that it has taken words from. An older link adds none. */
  linked?: number;
  words: OwnEntry[];
  /** The ids that an older release gave its words, each with the id that the word has now. */
  formerIds?: [former: string, id: string][];
}

/** A theme from a link has the times of its sender's edits. One from anywhere else has none. */
export type NewTheme = Theme & Partial<OwnTheme> & { lastRemoval?: number };

/** Edits rather than snapshots are saved, so that two tabs can work on one theme. */
export type Edit =
  | { type: 'details'; details: Partial<Details> }
  | { type: 'add'; at: number; entries: Entry[] }
  | { type: 'write'; id: string; field: keyof Content; text: string }
  | { type: 'rewrite'; entries: Entry[] }
  | { type: 'remove'; ids: string[] }
  | { type: 'restore'; at: number; entry: OwnEntry }
  // A new row is finished. Its first spelling becomes its id, so that links need not carry
  // the id.
  | { type: 'finish'; id: string };

/** Words that are new to a theme, each with its spelling for an id. */
export function newEntries(words: readonly Entry[], contents: readonly Content[]): Entry[] {
  return withIds(contents.map(contentOf), words);
}

const removalKey = (id: string): string => hashOf(id).toString(36);

export const removalOf = ({ removed }: OwnTheme, id: string): number | undefined =>
  removed?.[removalKey(id)];

export const lastRemovalIn = ({ removed = {} }: NewTheme): number | undefined =>
  Object.values(removed).reduce<number>((latest, time = 0) => Math.max(latest, time), 0) ||
  undefined;

const stamped = (entry: OwnEntry, time: number): OwnEntry => ({
  ...entry,
  edited: Object.fromEntries(FIELDS.map((field) => [field, time])),
});

/** A new word needs no edit time, unless it has the id of a removed word, which other copies may still hold. */
function asAdded(entry: OwnEntry, theme: OwnTheme, added: number): OwnEntry {
  const removal = entry.edited ? undefined : removalOf(theme, entry.id);
  return { ...(removal ? stamped(entry, removal) : entry), added };
}

function applyEdit(theme: OwnTheme, edit: Edit, now: number): OwnTheme {
  const { words } = theme;
  const changing = (change: (entry: OwnEntry) => OwnEntry) => ({
    ...theme,
    words: words.map(change),
  });
  switch (edit.type) {
    case 'details':
      return withEdits<OwnTheme>(theme, edit.details, now);
    case 'add': {
      const added = lacking(words, edit.entries).map((entry) => asAdded(entry, theme, now));
      return { ...theme, words: words.slice(0, edit.at).concat(added, words.slice(edit.at)) };
    }
    case 'write':
      return changing((entry) =>
        entry.id === edit.id ? withEdits(entry, { [edit.field]: edit.text }, now) : entry,
      );
    case 'rewrite': {
      const rewritten = byId(edit.entries);
      return changing((entry) => {
        const content = rewritten.get(entry.id);
        return content ? withEdits(entry, fieldsOf(content), now) : entry;
      });
    }
    case 'remove': {
      const gone = new Set(edit.ids);
      const times = words
        .filter(({ id }) => gone.has(id))
        .map((entry) => [removalKey(entry.id), timeAfter(lastEdit(entry, now), now)]);
      const removed = { ...theme.removed, ...Object.fromEntries(times) };
      return times.length > 0
        ? { ...theme, words: words.filter(({ id }) => !gone.has(id)), removed }
        : theme;
    }
    case 'restore': {
      // A word that has taken the id in the meantime gives it back, and with it the progress.
      const taker = words.find(({ id }) => id === edit.entry.id);
      if (!taker) return { ...theme, words: words.toSpliced(edit.at, 0, edit.entry) };
      const others = words.flatMap((entry) =>
        entry === taker ? newEntries(words, [entry]) : entry,
      );
      return {
        ...theme,
        words: others.toSpliced(
          edit.at,
          0,
          stamped(edit.entry, timeAfter(lastEdit(taker, now), now)),
        ),
      };
    }
    case 'finish':
      return changing((entry) => {
        const [named] = entry.id === edit.id && entry.word ? newEntries(words, [entry]) : [];
        return named ? asAdded(named, theme, now) : entry;
      });
  }
}

/** Applies edits at a given time. */
export function editedAt(theme: OwnTheme, edits: readonly Edit[], now: number): OwnTheme {
  const edited = edits.reduce((before, edit) => applyEdit(before, edit, now), theme);
  return { ...edited, changed: timeAfter(theme.changed, now) };
}

/** Some of a theme's words as a new theme, which shares no history with it. */
export function copyAs(theme: Theme, id: string, words: readonly Content[] = theme.words): Theme {
  const { name, language, hintLanguage, icon, scene, articles } = theme;
  const details = { name, language, hintLanguage, icon, scene, articles };
  return { id, ...details, mix: true, words: newEntries([], words) };
}

/** Whether a new theme has been given neither a name nor a word, and so is not worth keeping. */
export const isUnused = ({ name, words }: Theme, untitled: string): boolean =>
  name === untitled && words.every((entry) => sameContent(entry, NO_CONTENT));
