import { PROGRESS_SAVE } from '../formats/saves.ts';
import { NO_PROGRESS, type Progress } from '../rules/deck.ts';
import { shelf } from './saving.ts';

const progress = shelf(PROGRESS_SAVE, 'progress');

/** By theme id. */
export const readProgress: () => Promise<Map<string, Progress>> = progress.all;

export function changeProgress(
  theme: string,
  change: (progress: Progress) => Progress,
): Promise<Progress> {
  return progress.update(theme, (stored) => change(stored ?? NO_PROGRESS));
}
