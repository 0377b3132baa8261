import {
  byId,
  lacking,
  lastEdit,
  mergeFields,
  mergeLists,
  sameValue,
  type Edited,
  type EditTimes,
} from '../records.ts';
import { compareTimes } from '../time.ts';
import {
  DETAILS,
  type Details,
  type Edit,
  editedAt,
  type NewTheme,
  type OwnEntry,
  type OwnTheme,
  removalOf,
  SHARED_DETAILS,
} from './editing.ts';
import { FIELDS, sameContent, type Entry } from './entry.ts';
import { playableHint } from './giveaway.ts';
import { adoptIds } from './identity.ts';

export function ownTheme(arriving: NewTheme, now: number): OwnTheme {
  const { lastRemoval: _, ...theme } = arriving;
  const { folder = '', pinned = false, presets = {}, edited = {} } = theme;
  return { ...theme, changed: theme.changed ?? now, edited, folder, pinned, presets };
}

function mergeWords(mine: OwnEntry, theirs: OwnEntry, now: number): OwnEntry {
  const merged = mergeFields(mine, theirs, FIELDS, now);
  return (theirs.linked ?? 0) > (mine.linked ?? 0) ? { ...merged, linked: theirs.linked } : merged;
}

/** Two copies of one theme: every word of both, in the order of the copy that was edited last. */
export function mergeThemes(mine: OwnTheme, theirs: OwnTheme, now: number): OwnTheme {
  const [later, earlier] =
    compareTimes(theirs.changed, mine.changed, now) > 0 ? [theirs, mine] : [mine, theirs];
  const merged = mergeFields(later, earlier, DETAILS, now);
  const linked = Math.max(mine.linked ?? 0, theirs.linked ?? 0);
  const removals = [mine, theirs].flatMap(({ removed = {} }) => Object.entries(removed));
  removals.sort(([, a = 0], [, b = 0]) => a - b);
  const formerIds = [...new Map([...(theirs.formerIds ?? []), ...(mine.formerIds ?? [])])];
  return {
    ...merged,
    ...(linked > 0 && { linked }),
    ...(removals.length > 0 && { removed: Object.fromEntries(removals) }),
    words: mergeLists(later.words, earlier.words, (a, b) => mergeWords(a, b, now)),
    ...(formerIds.length > 0 && { formerIds }),
  };
}

/** Old links and game files have the hint as it is played, with the word blanked out. */
function hintFor(given: Entry, known: Entry | undefined, language: string): string {
  return known && given.hint === playableHint(known.word, known.hint, language)
    ? known.hint
    : given.hint;
}

/**
 * A link's times are whole seconds, so a local edit within the same second counts as earlier than
 * the link's edit.
 */
function breakTies<T extends Edited>(
  linked: T,
  mine: T | undefined,
  fields: readonly (keyof T & string)[],
): T {
  const edited = { ...linked.edited };
  for (const field of mine ? fields : []) {
    const [own, sent] = [mine?.edited?.[field] ?? 0, edited[field] ?? 0];
    const linkSetsField = sent > 0 || !sameValue(linked[field], undefined);
    if (
      linkSetsField &&
      own >= sent &&
      own < sent + 1000 &&
      !sameValue(linked[field], mine?.[field])
    )
      edited[field] = own + 1;
  }
  return Object.keys(edited).length > 0 ? { ...linked, edited } : linked;
}

/**
 * Updates a saved theme from a link. Later local edits and locally added words stay. A word that
 * came from an earlier link is removed if the sender has removed it.
 */
function updateFromLink(mine: OwnTheme, sent: NewTheme, now: number): OwnTheme {
  const link = ownTheme(sent, now);
  const known = byId(mine.words);
  const isNewer = compareTimes(link.changed, mine.changed, now) > 0;
  // An old link must not bring back what was removed after it was made.
  const mayAdd = (id: string) =>
    [mine.linked, removalOf(mine, id)].every(
      (time = 0) => compareTimes(link.changed, time, now) >= 0,
    );
  const words = link.words
    .filter(({ id }) => known.has(id) || mayAdd(id))
    .map((entry) => (isNewer ? breakTies(entry, known.get(entry.id), FIELDS) : entry));
  const { icon, folder, pinned } = mine;
  const details = isNewer ? breakTies(link, mine, SHARED_DETAILS) : link;
  const merged = mergeThemes(mine, { ...details, icon, folder, pinned, words }, now);

  const removal = (sent.lastRemoval ?? 0) + 1000;
  const removed = lacking(link.words, mine.words).filter(
    (entry) =>
      entry.linked !== undefined &&
      entry.linked < link.changed &&
      Math.max(entry.linked, lastEdit(entry, now)) < removal,
  );
  const ids = removed.map(({ id }) => id);
  return { ...editedAt(merged, [{ type: 'remove', ids }], link.changed), changed: merged.changed };
}

/**
 * Replaces a theme's words with a new list. A field that is empty throughout the new list, such as
 * the hint, keeps its old values.
 */
export function replaceTheme(old: OwnTheme, next: NewTheme, now: number): OwnTheme {
  const before = byId(old.words);
  const absent = FIELDS.filter((field) => !next.words.some((entry) => entry[field]));
  const words = adoptIds(next.words, old.words);
  const rewritten = words.flatMap((given) => {
    const known = before.get(given.id);
    if (!known) return [];
    const kept = Object.fromEntries(absent.map((field) => [field, known[field]]));
    return { ...given, hint: hintFor(given, known, old.language), ...kept };
  });
  const given = DETAILS.filter((detail) => next[detail] !== undefined);
  const details = Object.fromEntries(given.map((detail) => [detail, next[detail]]));
  const edits: Edit[] = [
    {
      type: 'details',
      details: {
        ...details,
        icon: next.icon || old.icon,
        presets: { ...old.presets, ...next.presets },
      },
    },
    { type: 'rewrite', entries: rewritten },
    { type: 'add', at: 0, entries: lacking(old.words, words) },
    { type: 'remove', ids: lacking(words, old.words).map(({ id }) => id) },
  ];
  const replaced = editedAt(old, edits, now);
  const all = byId(replaced.words);
  return { ...replaced, words: words.flatMap(({ id }) => all.get(id) ?? []) };
}

/** A saved theme after it is updated from a link. */
export function withLink(mine: OwnTheme, link: NewTheme, now: number): OwnTheme {
  if (link.changed !== undefined) return updateFromLink(mine, link, now);
  // An old link has neither ids nor times. It may be older than any edit here, so it undoes none.
  const known = byId(mine.words);
  const words = adoptIds(link.words, mine.words).map((entry) => ({
    ...entry,
    hint: hintFor(entry, known.get(entry.id), mine.language),
  }));
  return updateFromLink(mine, { ...link, words, changed: mine.changed + 1 }, now);
}

/** Takes back the change from `before` to `after`. Whatever has been edited since then stays. */
export function revert(before: OwnTheme, after: OwnTheme, current: OwnTheme): OwnTheme {
  const untouched = byId(after.words);
  const since = current.words.filter((entry) => {
    const was = untouched.get(entry.id);
    return !was || !sameContent(entry, was);
  });
  const words = mergeLists(before.words, since, (_, edited) => edited);
  const details = DETAILS.filter((detail) => !sameValue(current[detail], after[detail]));
  const taken = (from: Partial<Record<keyof Details, unknown>>) =>
    Object.fromEntries(details.map((detail) => [detail, from[detail]]));
  return {
    ...before,
    ...taken(current),
    edited: { ...before.edited, ...(taken(current.edited) as EditTimes) },
    changed: current.changed === after.changed ? before.changed : current.changed,
    words,
  };
}

export type ThemeOp =
  | { type: 'edit'; edits: Edit[] }
  | { type: 'replace'; theme: NewTheme }
  // `unwanted` are the ids of words to remove, although the link does not say that its sender did.
  | { type: 'update'; theme: NewTheme; unwanted: string[] }
  | { type: 'revert'; before: OwnTheme; after: OwnTheme };

export function changeTheme(
  theme: OwnTheme | undefined,
  op: ThemeOp,
  now: number,
): OwnTheme | undefined {
  if (op.type === 'edit') return theme && editedAt(theme, op.edits, now);
  if (op.type === 'revert') return theme ? revert(op.before, op.after, theme) : op.before;
  if (!theme) return ownTheme(op.theme, now);
  if (op.type === 'replace') return replaceTheme(theme, op.theme, now);
  const updated = withLink(theme, op.theme, now);
  return op.unwanted.length > 0
    ? editedAt(updated, [{ type: 'remove', ids: op.unwanted }], now)
    : updated;
}
