import * as v from 'valibot';
import { firstVersion, type SaveFormat } from './save.ts';
import { Count } from './saves.ts';

const HighScores = v.object({ munchie: Count, wordMaze: Count });
export type HighScores = v.InferOutput<typeof HighScores>;

export const HIGH_SCORES_SAVE: SaveFormat<HighScores> = firstVersion(HighScores);
