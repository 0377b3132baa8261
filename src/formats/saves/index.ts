import { LEARNERS_SAVE } from './learners.ts';
import { GUEST_SAVE, LIST_SAVE, moveGuestGame } from './lists.ts';
import { MEDIA_SAVE } from './media.ts';
import type { Migration } from './migration.ts';
import { HIGH_SCORES_SAVE, PROGRESS_SAVE, RESULTS_SAVE } from './records.ts';
import type { Save } from './save.ts';
import { SETTINGS_SAVE } from './settings.ts';
import { THEME_SAVE } from './themes.ts';
import { applyWaitingSaves } from './waiting.ts';
import { migrateWordIds } from './word-ids.ts';

/** The saves that belong to no one mode. */
export const SHARED_SAVES: Save<unknown>[] = [
  SETTINGS_SAVE,
  THEME_SAVE,
  MEDIA_SAVE,
  PROGRESS_SAVE,
  RESULTS_SAVE,
  LEARNERS_SAVE,
  HIGH_SCORES_SAVE,
  GUEST_SAVE,
  LIST_SAVE,
];

export const SHARED_MIGRATIONS: Migration[] = [migrateWordIds, applyWaitingSaves, moveGuestGame];
