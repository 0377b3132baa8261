import { streakSave } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import type { StreakGame } from '../../rules/round/streak.ts';

export const HANG_MAN_SAVE: Save<StreakGame> = { ...streakSave('hang-man'), merge: (mine) => mine };

export const SAVES: Save<unknown>[] = [HANG_MAN_SAVE];
