import { runHasBegun } from '../../rules/round/run.ts';
import { choiceOf } from '../../stores/library/library.ts';
import { createDealtGame, type DealtGame } from '../../stores/play/dealt-game.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../stores/storage/saved-value.ts';
import { mergeScores, type Score } from './rules/scores.ts';
import { begin, LIVES, play, type Quit, type WordWize } from './rules/wordwize.ts';
import { SCORES_SAVE, WORDWIZE_SAVE } from './save.ts';
import { MAX_SCORES_BYTES, readScores, type ScoresFault } from './scores-file.ts';

export const scores: SavedValue<Score[]> = savedValue(localSave(SCORES_SAVE), []);

export const hasBegun = (game: WordWize): boolean => runHasBegun(game, LIVES);

export const wordWizeGame: DealtGame<WordWize, Quit> = createDealtGame({
  save: localSave(WORDWIZE_SAVE),
  play,
  begin,
  choice: () => choiceOf(useSettings.getState()),
  committed: hasBegun,
  gentle: true,
});

// A score enters the table the moment its run ends, so that closing the page before naming it loses nothing.
wordWizeGame.store.subscribe(({ game }) => {
  if (game?.lives === 0)
    scores.change((top) => mergeScores(top, [{ id: game.id, name: '', score: game.score }]));
});

export function nameScore(id: string, name: string): void {
  scores.change((top) => top.map((entry) => (entry.id === id ? { ...entry, name } : entry)));
}

export async function loadScores(file: File): Promise<ScoresFault | 'loaded'> {
  const loaded = readScores(file.size > MAX_SCORES_BYTES ? '' : await file.text().catch(() => ''));
  if (typeof loaded === 'string') return loaded;
  scores.change((top) => mergeScores(top, loaded));
  return 'loaded';
}
