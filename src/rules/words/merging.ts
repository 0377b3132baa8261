import { compareTimes } from '../time.ts';
import {
  DETAILS,
  editedAt,
  lacking,
  type Details,
  type NewTheme,
  type OwnTheme,
} from './editing.ts';
import { filledFrom, sameContent, type Entry } from './entry.ts';
import { inheritIds } from './identity.ts';

const byId = <T extends Entry>(words: readonly T[]): Map<string, T> =>
  new Map(words.map((entry) => [entry.id, entry]));

export function ownTheme(theme: NewTheme, now: number): OwnTheme {
  // With a time, these outlast a merge with a copy that has none.
  const set = (['hintLanguage', 'scene', 'folder', 'presets'] as const).filter(
    (detail) => theme[detail],
  );
  const detailsChanged = Object.fromEntries(set.map((detail) => [detail, now]));
  const { folder = '', pinned = false, presets = {} } = theme;
  return { changed: now, detailsChanged, ...theme, folder, pinned, presets };
}

/** Two states of one theme: every word of both under my ids, each part as it was last edited. */
export function mergeThemes(mine: OwnTheme, arriving: OwnTheme, now: number): OwnTheme {
  const theirs = { ...arriving, words: inheritIds(arriving.words, mine.words) };
  const isLater = (a = 0, b = 0) => compareTimes(a, b, now) > 0;
  const [later, earlier] = isLater(theirs.changed, mine.changed) ? [theirs, mine] : [mine, theirs];
  const others = byId(earlier.words);
  const words = later.words.map((entry) => {
    const other = others.get(entry.id) ?? entry;
    return isLater(other.changed, entry.changed)
      ? filledFrom(other, entry)
      : filledFrom(entry, other);
  });
  const details = DETAILS.filter((detail) =>
    isLater(earlier.detailsChanged[detail], later.detailsChanged[detail]),
  );
  const taken = (from: Partial<Record<keyof Details, unknown>>) =>
    Object.fromEntries(details.map((detail) => [detail, from[detail]]));
  return {
    ...later,
    ...taken(earlier),
    icon: later.icon || earlier.icon,
    detailsChanged: { ...later.detailsChanged, ...taken(earlier.detailsChanged) },
    words: words.concat(lacking(words, earlier.words)),
  };
}

/** A new list in the place of an old one. If it has no hints or no pictures at all, it erases none. */
export function replaceTheme(old: OwnTheme, next: NewTheme, now: number): OwnTheme {
  const before = byId(old.words);
  const [hints, pictures] = (['hint', 'picture'] as const).map((field) =>
    next.words.some((entry) => entry[field]),
  );
  const words = inheritIds(next.words, old.words).map((given) => {
    const known = before.get(given.id);
    const entry = filledFrom(given, {
      word: '',
      hint: hints ? '' : (known?.hint ?? ''),
      picture: pictures ? '' : known?.picture,
    });
    return known && sameContent(entry, known) ? known : { ...entry, changed: now };
  });
  const changed = DETAILS.filter((detail) => (next[detail] ?? old[detail]) !== old[detail]);
  const details = Object.fromEntries(changed.map((detail) => [detail, next[detail]]));
  return editedAt(
    { ...old, icon: next.icon || old.icon, words },
    [{ type: 'details', details }],
    now,
  );
}

/** Takes back the replacement of `old` that was made at the time `at`. Later edits stay. */
export function undoReplace(old: OwnTheme, current: OwnTheme, at: number, now: number): OwnTheme {
  const edited = current.words.filter(({ changed = 0 }) => changed > at);
  const newer = byId(edited);
  const words = old.words
    .map((entry) => newer.get(entry.id) ?? entry)
    .concat(lacking(old.words, edited));
  const set = DETAILS.filter((detail) => (current.detailsChanged[detail] ?? 0) > at);
  const details = Object.fromEntries(set.map((detail) => [detail, current[detail]]));
  return editedAt({ ...old, words }, [{ type: 'details', details }], now);
}
