import {
  MAX_SCORES_BYTES,
  readScores,
  SCORES_SAVE,
  WORDWIZE_SAVE,
  type ScoresFault,
} from '../formats/wordwize.ts';
import { runHasBegun } from '../rules/hangman/run.ts';
import { begin, LIVES, play, quit, type WordWize } from '../rules/hangman/wordwize.ts';
import { mergeScores, type Score } from '../rules/scores.ts';
import { keptValue, type Kept } from './kept.ts';
import { choiceOf } from './library.ts';
import { createPlay, type Play } from './play.ts';
import { localSave } from './saving.ts';
import { useSettings } from './settings.ts';

export const scores: Kept<Score[]> = keptValue(SCORES_SAVE, 'scores', []);

export const hasBegun = (game: WordWize): boolean => runHasBegun(game, LIVES);

export const wordWize: Play<WordWize> = createPlay<WordWize>({
  save: localSave(WORDWIZE_SAVE, 'wordwize'),
  play,
  begin,
  choice: () => choiceOf(useSettings.getState()),
  committed: hasBegun,
  gentle: true,
});

// A score enters the table the moment its run ends, so that closing the page before naming it loses nothing.
wordWize.store.subscribe(({ game }) => {
  if (game?.lives === 0)
    scores.change((table) => mergeScores(table, [{ id: game.id, name: '', score: game.score }]));
});

export function quitRun(): void {
  const game = wordWize.latest();
  if (game) wordWize.keep(quit(game));
}

export function nameScore(id: string, name: string): void {
  scores.change((table) => table.map((entry) => (entry.id === id ? { ...entry, name } : entry)));
}

export async function loadScores(file: File): Promise<ScoresFault | 'loaded'> {
  const loaded = readScores(file.size > MAX_SCORES_BYTES ? '' : await file.text().catch(() => ''));
  if (typeof loaded === 'string') return loaded;
  scores.change((table) => mergeScores(table, loaded));
  return 'loaded';
}
