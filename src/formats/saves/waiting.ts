import * as v from 'valibot';
import type { FinishedRound } from '../../rules/finished.ts';
import { byId } from '../../rules/records.ts';
import { DETAILS, type Edit, type OwnTheme } from '../../rules/words/editing.ts';
import type { Entry } from '../../rules/words/entry.ts';
import { CONTENT_FIELDS } from '../content.ts';
import { opOn } from './change.ts';
import { applyOps, entriesOf, type Migration, readEntry, retired } from './migration.ts';
import { recording, RESULTS_SAVE } from './records.ts';
import type { Save } from './save.ts';
import { OwnThemeSchema, THEME_SAVE } from './themes.ts';

// Before the outbox, finished rounds and edits each waited for the database in a save of their own.

const EditSchema = v.variant('type', [
  v.object({
    type: v.literal('details'),
    details: v.partial(v.pick(OwnThemeSchema, DETAILS)),
  }),
  v.object({ type: v.literal('add'), at: v.number(), entries: OwnThemeSchema.entries.words }),
  v.object({
    type: v.literal('write'),
    id: v.string(),
    field: v.keyof(v.object(CONTENT_FIELDS)),
    text: v.string(),
  }),
  v.object({ type: v.literal('rewrite'), entries: OwnThemeSchema.entries.words }),
  v.object({ type: v.literal('remove'), ids: v.array(v.string()) }),
  v.object({ type: v.literal('finish'), id: v.string(), as: v.optional(v.string()) }),
]);

/** `as` is the id that a finished row got. */
type OldEdit = v.InferOutput<typeof EditSchema>;

/** Edits that had not reached the database when their page closed, by theme id. */
export const JOURNAL_SAVE: Save<[string, OldEdit[]][]> = retired({
  key: 'edits',
  // Versions 1 and 2 are the same, with fewer details and kinds of edit.
  version: 3,
  read: (data) => v.parse(v.array(v.tuple([v.string(), v.array(EditSchema)])), data),
  relink: (journal, wordIdOf) =>
    journal.map(([theme, edits]) => {
      const idOf = (wordId: string) => wordIdOf({ theme, wordId });
      const relinked = edits.map((edit): OldEdit => {
        if ('id' in edit) return { ...edit, id: idOf(edit.id) };
        if ('ids' in edit) return { ...edit, ids: edit.ids.map(idOf) };
        if (!('entries' in edit)) return edit;
        return {
          ...edit,
          entries: edit.entries.map((entry) => ({ ...entry, id: idOf(entry.id) })),
        };
      });
      return [theme, relinked];
    }),
});

export const UNCOUNTED_SAVE: Save<FinishedRound[]> = {
  ...RESULTS_SAVE,
  key: 'uncounted',
  place: 'local',
};

/** A finished row has a new id, so adding it again would double it. */
function withoutFinishedRows({ words }: OwnTheme, edits: readonly OldEdit[]): Edit[] {
  const saved = byId(words);
  const isSaved = ({ id }: Entry) =>
    edits.some((edit) => edit.type === 'finish' && edit.id === id && saved.has(edit.as ?? ''));
  return edits.filter((edit) => edit.type !== 'add' || !edit.entries.some(isSaved));
}

export const applyWaitingSaves: Migration = (saves, { kinds }) => {
  for (const { key, data: results } of entriesOf(UNCOUNTED_SAVE, saves)) {
    applyOps(saves, kinds, results.flatMap(recording), Date.now());
    saves.delete(key);
  }
  for (const { key, data: journal } of entriesOf(JOURNAL_SAVE, saves)) {
    for (const id of new Map(journal).keys()) {
      const theme = readEntry(THEME_SAVE, id, saves);
      if (!theme) continue;
      const edits = withoutFinishedRows(
        theme,
        journal.flatMap(([each, batch]) => (each === id ? batch : [])),
      );
      applyOps(saves, kinds, [opOn(THEME_SAVE, id, { type: 'edit', edits })], Date.now());
    }
    saves.delete(key);
  }
};
