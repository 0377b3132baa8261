import { PROGRESS_SAVE } from '../formats/saves.ts';
import { idle } from '../platform/idle.ts';
import { readLocal } from '../platform/local.ts';
import { mergeProgress, NO_PROGRESS, type Progress } from '../rules/deck.ts';
import { shelf } from './saving.ts';

const progress = shelf(PROGRESS_SAVE, 'progress');

/** Nothing has been dealt before the very first round, so that need not wait for the database. */
let firstEver = readLocal('classic') === undefined;
let postponed: [theme: string, Progress] | undefined;

async function catchUp(): Promise<void> {
  if (!postponed) return;
  const [theme, first] = postponed;
  postponed = undefined;
  await progress.update(theme, (stored) => mergeProgress(stored ?? NO_PROGRESS, first));
}

/** By theme id. */
export async function readProgress(): Promise<Map<string, Progress>> {
  await catchUp();
  return firstEver ? new Map() : progress.all();
}

export async function changeProgress(
  theme: string,
  change: (progress: Progress) => Progress,
): Promise<void> {
  if (firstEver) {
    firstEver = false;
    postponed = [theme, change(NO_PROGRESS)];
    void idle().then(catchUp);
  } else {
    await catchUp();
    await progress.update(theme, (stored) => change(stored ?? NO_PROGRESS));
  }
}
