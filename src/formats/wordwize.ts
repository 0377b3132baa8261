import * as v from 'valibot';
import { BOXES, LIVES, type WordWize } from '../rules/hangman/wordwize.ts';
import { MAX_NAME, TOP, type Score } from '../rules/scores.ts';
import { firstVersion, type SaveFormat } from './save.ts';
import { Count, RoundSchema, SourceSchema } from './saves.ts';

const WordWizeSchema = v.object({
  id: v.string(),
  round: RoundSchema,
  source: SourceSchema,
  score: Count,
  lives: v.pipe(Count, v.maxValue(LIVES)),
  boxes: v.pipe(Count, v.maxValue(BOXES - 1)),
  bonus: Count,
  random: Count,
});

const Scores = v.pipe(
  v.array(
    v.object({
      id: v.string(),
      name: v.pipe(v.string(), v.maxLength(MAX_NAME)),
      score: v.pipe(Count, v.maxValue(1e9)),
    }),
  ),
  v.maxLength(TOP),
);

export const WORDWIZE_SAVE: SaveFormat<WordWize> = firstVersion(WordWizeSchema);

export const SCORES_SAVE: SaveFormat<Score[]> = firstVersion(Scores);

export const SCORES_FILE = 'WORDWIZE.HI';
export const MAX_SCORES_BYTES = 10_000;
const FORMAT = 'wordwize-scores';

export type ScoresFault = 'wrong' | 'damaged' | 'newer';

export function writeScores(scores: readonly Score[]): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, scores }, null, 2)}\n`;
}

export function readScores(text: string): Score[] | ScoresFault {
  if (!text.includes(`"${FORMAT}"`)) return 'wrong';
  try {
    const { version, scores } = v.parse(
      v.object({ version: v.number(), scores: v.unknown() }),
      JSON.parse(text),
    );
    return version > 1 ? 'newer' : v.parse(Scores, scores);
  } catch {
    return 'damaged';
  }
}
