import builtInIds from 'virtual:built-in-ids';
import { type AnyOp, opOn } from '../../formats/saves/change.ts';
import { PLAIN_ID, THEME_SAVE } from '../../formats/saves/themes.ts';
import { askToPersist } from '../../platform/files.ts';
import { freshId } from '../../platform/id.ts';
import { hashOf } from '../../rules/hash.ts';
import { byName } from '../../rules/records.ts';
import type { Edit, NewTheme, OwnTheme } from '../../rules/words/editing.ts';
import { folderIn } from '../../rules/words/folders.ts';
import { ownTheme, type ThemeOp } from '../../rules/words/merging.ts';
import { searchable } from '../../rules/words/search.ts';
import { replaceChosen } from '../settings.ts';
import { collectionOf, type Collection } from '../storage/collection.ts';
import { send } from '../storage/outbox.ts';
import { UnreadError } from '../storage/retry.ts';
import type { Undo } from '../undo.ts';
import type { Listing } from './listing.ts';
import { listingOf, playable } from './packs.ts';

export const ownThemes: Collection<OwnTheme, ThemeOp> = collectionOf(THEME_SAVE);

/** The player's own themes; null until something asks for them. */
export const useOwnThemes = ownThemes.use;

export const ownThemeById = (id: string): OwnTheme | undefined =>
  useOwnThemes.getState()?.entries.get(id);

export function themesInFolder(name: string): OwnTheme[] {
  return [...(useOwnThemes.getState()?.entries.values() ?? [])]
    .filter(({ folder }) => folder === name)
    .sort(byName);
}

/** One theme, or all of a folder. Those that are gone or have no word to play are left out. */
export async function findOwnThemes(id: string): Promise<Listing[]> {
  if (!ownThemeById(id)) await ownThemes.open();
  const [theme, folder] = [ownThemeById(id), folderIn(id)];
  if (!theme && !useOwnThemes.getState()?.complete) throw new UnreadError();
  return (theme ? [theme] : folder ? themesInFolder(folder) : []).filter(playable).map(listingOf);
}

/** The id under which a theme from a file or link is kept: its own, if that is fit for a route. */
export function ownIdFor(id: string): string {
  if (id === '') return freshId();
  return PLAIN_ID.test(id) && !builtInIds.includes(id) ? id : `copy-${hashOf(id).toString(36)}`;
}

// All that follows resolves to a false value if a change too large for the outbox could not be saved.

export function editTheme(id: string, ...edits: Edit[]): Promise<boolean> {
  return ownThemes.change(id, { type: 'edit', edits });
}

const merging = (theme: NewTheme): AnyOp<OwnTheme> => ({
  type: 'merge',
  data: ownTheme(theme, Date.now()),
});

/** Saves a whole theme, merging it with any saved theme that has the same id. */
export function keepTheme(theme: NewTheme): Promise<boolean> {
  askToPersist();
  return ownThemes.change(theme.id, merging(theme));
}

/** Brings themes in, in one transaction. The undo keeps whatever has been edited since. */
async function bringIn(
  ops: readonly [id: string, op: ThemeOp | AnyOp<OwnTheme>][],
): Promise<Undo | undefined> {
  askToPersist();
  const before = ops.map(([id]) => ownThemeById(id));
  if (!(await send(...ops.map(([id, op]) => opOn(THEME_SAVE, id, op))))) return undefined;
  const steps = ops.map(([id], at) => ({
    id,
    before: before[at],
    after: ownThemeById(id),
  }));
  return () =>
    send(
      ...steps.flatMap(({ id, before: old, after }) => {
        if (old && after) return opOn(THEME_SAVE, id, { type: 'revert', before: old, after });
        return ownThemeById(id)?.changed === after?.changed
          ? opOn(THEME_SAVE, id, { type: 'delete' })
          : [];
      }),
    );
}

/** Saves each theme in the place of any that has the same id. */
export const replaceThemes = (themes: readonly NewTheme[]): Promise<Undo | undefined> =>
  // One that could not be read is merged, since nobody has been asked about replacing it.
  bringIn(
    themes.map((theme) => [
      theme.id,
      ownThemeById(theme.id) ? { type: 'replace', theme } : merging(theme),
    ]),
  );

/** Saves a link's theme or updates the saved one, and removes the words in `unwanted`. */
export const updateOwnTheme = (
  theme: NewTheme,
  unwanted: string[] = [],
): Promise<Undo | undefined> => bringIn([[theme.id, { type: 'update', theme, unwanted }]]);

/** The undo also selects the themes again in the games that had them selected. */
export function deleteThemes(themes: readonly OwnTheme[]): Undo {
  const choices = themes.map(({ id }) => replaceChosen(id, undefined));
  void send(...themes.map(({ id }) => opOn(THEME_SAVE, id, { type: 'delete' })));
  return async () => {
    const saved = await send(...themes.map((theme) => opOn(THEME_SAVE, theme.id, merging(theme))));
    if (saved) for (const chooseAgain of choices) chooseAgain();
    return saved;
  };
}

const searchTexts = new WeakMap<OwnTheme, [title: string, words: string]>();

/** Whether a search finds a theme: by its folder and name together, or by its words. */
export function isFound(theme: OwnTheme, matches: (text: string) => boolean): boolean {
  const texts = searchTexts.get(theme) ?? [
    searchable(`${theme.folder} ${theme.name}`),
    searchable(theme.words.map(({ word }) => word).join()),
  ];
  searchTexts.set(theme, texts);
  return texts.some(matches);
}
