import { byId, lacking, sameValue } from '../records.ts';
import { type NewTheme, type OwnTheme, SHARED_DETAILS } from './editing.ts';
import { type Entry, FIELDS, sameContent, spellingOf } from './entry.ts';
import { withLink } from './merging.ts';
import { packOf, type Theme, writtenEntries } from './theme.ts';

// What a link would change in the saved copy of its theme.

export interface LinkNews {
  added: Entry[];
  edited: Entry[];
  removed: Entry[];
  /** Whether the name, a language, the scene or the presets differ. */
  details: boolean;
  /** Whether any of these is so. */
  changes: boolean;
  /** Words that the link lacks, which the player may have added or the sender may have removed. */
  extra: Entry[];
  /** Whether the copy has all that the link says, and nothing that its sender may have removed. */
  upToDate: boolean;
}

/** Whether a theme has every word of a link, and all that the link says of it. */
function holdsAllOf(own: OwnTheme, { words }: Theme): boolean {
  const mine = new Map(own.words.map((entry) => [spellingOf(entry), entry]));
  return words.every((entry) => {
    const twin = mine.get(spellingOf(entry));
    return twin && FIELDS.slice(1).every((field) => !entry[field] || entry[field] === twin[field]);
  });
}

export function newsIn(link: NewTheme, copy: OwnTheme, now: number): LinkNews {
  const updated = withLink(copy, link, now);
  const known = byId(copy.words);
  const added = lacking(copy.words, updated.words);
  const edited = updated.words.filter((entry) => !sameContent(entry, known.get(entry.id) ?? entry));
  const removed = lacking(updated.words, copy.words);
  const details = SHARED_DETAILS.some((detail) => !sameValue(copy[detail], updated[detail]));
  const changes = details || added.length + edited.length + removed.length > 0;

  // Old links have no edit times, so a missing word is not reported as removed.
  const isOld = link.changed === undefined;
  const senderRemoved = isOld || (link.lastRemoval ?? 0) + 1000 > copy.changed;
  const extra = senderRemoved ? lacking(link.words, writtenEntries(packOf(updated))) : [];
  const upToDate = !changes && (isOld || extra.length === 0) && holdsAllOf(copy, link);
  return { added, edited, removed, details, changes, extra, upToDate };
}
