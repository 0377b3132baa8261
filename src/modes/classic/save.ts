import { streakSave } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';
import type { StreakGame } from '../../rules/round/streak.ts';

export const CLASSIC_SAVE: Save<StreakGame> = streakSave('classic');

export const SAVES: Save<unknown>[] = [CLASSIC_SAVE];
