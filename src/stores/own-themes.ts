import { PLAIN_ID, JOURNAL_SAVE, THEME_SAVE } from '../formats/theme-save.ts';
import { withIds } from '../formats/theme-file.ts';
import { askToPersist } from '../platform/files.ts';
import { freshId } from '../platform/id.ts';
import { applyEdit, editedAt, inheritIds, type Edit, type OwnTheme } from '../rules/editing.ts';
import { hashOf } from '../rules/hash.ts';
import { packOf, summaryOf, type Pack, type Theme } from '../rules/theme.ts';
import { builtIn, useOwnThemes, type Listing } from './library.ts';
import { localSave, shelf } from './saving.ts';
import { changeSettings, ORIGINAL_POOL, useSettings } from './settings.ts';

const saves = shelf(THEME_SAVE, 'theme');
const journal = localSave(JOURNAL_SAVE, 'edits');
const otherTabs = new BroadcastChannel('hangman themes');

/** Edits that show already and are still to be saved, by theme id. */
const pending = new Map<string, Edit[]>();
const saving = new Set<string>();

/** Saving a list this long takes long enough to be felt, so it waits for a pause in the typing. */
const LONG_LIST = 2000;
const PAUSE_MS = 600;
let pause: ReturnType<typeof setTimeout> | undefined;

const current = (id: string): OwnTheme | undefined => useOwnThemes.getState()?.get(id);

const withPending = (id: string, stored: OwnTheme): OwnTheme =>
  (pending.get(id) ?? []).reduce(applyEdit, stored);

/** Shows a theme as it is stored, with the pending edits on top. */
function show(id: string, stored: OwnTheme | undefined): void {
  const themes = new Map(useOwnThemes.getState());
  if (stored) themes.set(id, withPending(id, stored));
  else themes.delete(id);
  useOwnThemes.setState(themes, true);
}

async function flush(id: string): Promise<void> {
  const edits = pending.get(id);
  if (!edits?.length || saving.has(id)) return;
  saving.add(id);
  const batch = edits.slice();
  // If another tab deleted it meanwhile, what is being edited here comes back.
  await saves.update(id, (stored = current(id)) => stored && editedAt(stored, batch, Date.now()));
  edits.splice(0, batch.length);
  saving.delete(id);
  otherTabs.postMessage(id);
  if ((current(id)?.words.length ?? 0) < LONG_LIST) await flush(id);
  else flushAfterPause();
}

export async function saveEdits(): Promise<void> {
  await Promise.all([...pending.keys()].map(flush));
}

function flushAfterPause(): void {
  clearTimeout(pause);
  pause = setTimeout(() => void saveEdits(), PAUSE_MS);
}

async function reload(): Promise<void> {
  const stored = [...(await saves.all())];
  const edited = stored.map(([id, theme]) => [id, withPending(id, theme)] as const);
  useOwnThemes.setState(new Map(edited), true);
}

/** Shows, in every tab, themes that were stored by other ways than this module's. */
export async function showStored(ids: string[]): Promise<void> {
  await reload();
  for (const id of ids) otherTabs.postMessage(id);
}

async function open(): Promise<void> {
  const unsaved = journal.read() ?? [];
  for (const [id, edits] of unsaved) {
    await saves.update(id, (stored) => stored && editedAt(stored, edits, Date.now()));
  }
  if (unsaved.length > 0) journal.write([]);
  await reload();
}

let opening: Promise<void> | undefined;

export function openOwnThemes(): Promise<void> {
  return (opening ??= open());
}

otherTabs.addEventListener('message', ({ data }) => {
  const id = String(data);
  if (opening) void saves.update(id, (stored) => stored).then((stored) => show(id, stored));
});

// A closing page cannot wait for the database, but localStorage takes the last keystrokes at once.
addEventListener('pagehide', ({ persisted }) => {
  const unsaved = [...pending].filter(([, edits]) => edits.length > 0);
  if (unsaved.length > 0 && !persisted) journal.write([...(journal.read() ?? []), ...unsaved]);
});

export function editTheme(id: string, ...edits: Edit[]): void {
  const theme = current(id);
  if (!theme) return;
  const queue = pending.get(id) ?? [];
  for (const edit of edits) queue.push(edit);
  pending.set(id, queue);
  useOwnThemes.setState(
    new Map(useOwnThemes.getState()).set(id, edits.reduce(applyEdit, theme)),
    true,
  );
  if (theme.words.length < LONG_LIST) void flush(id);
  else flushAfterPause();
}

/** The id under which a theme from a file or link is kept: its own, if that is fit for a route. */
export function ownIdFor(id: string): string {
  if (id === '') return freshId();
  return PLAIN_ID.test(id) && !builtIn(id) ? id : `copy-${hashOf(id).toString(36)}`;
}

/** Saves a whole theme, in place of the one with its id if there is one. */
export async function keepTheme(theme: Theme): Promise<void> {
  await openOwnThemes();
  const old = current(theme.id)?.words;
  const changed = Date.now();
  const words = old
    ? withIds(inheritIds(theme.words, old)).map((entry) => ({ ...entry, changed }))
    : theme.words;
  pending.delete(theme.id);
  show(theme.id, await saves.update(theme.id, () => ({ ...theme, words, changed })));
  otherTabs.postMessage(theme.id);
  askToPersist();
}

export async function deleteTheme(id: string): Promise<void> {
  pending.delete(id);
  show(id, undefined);
  if (useSettings.getState().theme === id) changeSettings({ theme: null });
  if (useSettings.getState().hangManTheme === id) changeSettings({ hangManTheme: ORIGINAL_POOL });
  await saves.update(id, () => undefined);
  otherTabs.postMessage(id);
}

const packs = new WeakMap<Theme, Pack>();

export function packFor(theme: Theme): Pack {
  const pack = packs.get(theme) ?? packOf(theme);
  packs.set(theme, pack);
  return pack;
}

export function listingOf(theme: Theme): Listing {
  const pack = packFor(theme);
  return { ...summaryOf(pack), load: () => Promise.resolve(pack.cards) };
}

/** A listed theme's playable words, as a new theme with the given id. */
export async function copyOf(
  { name, language, icon, articles, load }: Listing,
  id: string,
): Promise<Theme> {
  const words = (await load()).map(({ id, word, hint }) => ({ id, word, hint }));
  return { id, name, language, icon, mix: true, articles, words };
}

export function playable(theme: Theme): boolean {
  return packFor(theme).cards.length > 0;
}

export async function findOwn(id: string): Promise<Listing | undefined> {
  await openOwnThemes();
  const theme = current(id);
  return theme && playable(theme) ? listingOf(theme) : undefined;
}
