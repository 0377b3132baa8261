import { within } from '../platform/timeout.ts';
import { openStorage } from '../stores/storage/opening.ts';

/** After this long the game starts without the database, and catches up when that answers. */
const STORAGE_MS = 1000;

export async function start(root: HTMLElement): Promise<void> {
  const opening = openStorage(async () => (await import('./catalogue.ts')).CATALOGUE);
  await within(STORAGE_MS, opening).catch(() => {});
  // Only now, since a store reads its save as its module loads.
  await (await import('./first-screen.tsx')).showApp(root);
}
