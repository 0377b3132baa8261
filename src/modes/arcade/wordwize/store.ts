import { dealWord, isOutdated } from '../../../engine/dealer.ts';
import { createGame, type GameStore } from '../../../engine/game.ts';
import type { Action } from '../../../rules/round/reducer.ts';
import { runHasBegun } from '../../../rules/round/run.ts';
import { choiceOf } from '../../../stores/library/library.ts';
import { choiceFor } from '../../../stores/settings.ts';
import { localSave } from '../../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../../stores/storage/saved-value.ts';
import { mergeScores, type Score } from './rules/scores.ts';
import { begin, LIVES, play, type Quit, type WordWize } from './rules/wordwize.ts';
import { SCORES_SAVE, WORDWIZE_SAVE } from './save.ts';
import { MAX_SCORES_BYTES, readScores, type ScoresFault } from './scores-file.ts';

export const scores: SavedValue<Score[]> = savedValue(localSave(SCORES_SAVE), []);

export const hasBegun = (game: WordWize): boolean => runHasBegun(game, LIVES);

const choice = () => choiceOf(choiceFor('wordWize'));

export const wordWizeGame: GameStore<WordWize, Action | Quit> = createGame(
  { move: play, begin, counts: true, gentle: true },
  localSave(WORDWIZE_SAVE),
  {
    deal: (game) => dealWord(choice(), game?.source),
    isOutdated: (game) => isOutdated(game, choice(), hasBegun(game)),
  },
);

// A score enters the table the moment its run ends, so that closing the page before naming it loses nothing.
wordWizeGame.onEvents((events, game) => {
  if (events.some(({ type }) => type === 'ended'))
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
